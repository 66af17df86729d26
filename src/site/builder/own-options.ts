// A preset replaces the author's options, pasted lists and all, so there is always a way back.
import type { Tag } from '../../games/catalog.js';
import type { Attributes, Preset } from '../../kit/kernel/definition.js';
import { presetOf, withPreset } from '../presets.js';

const replaced = new WeakMap<Attributes, Attributes>();

/** What the author had before they began trying presets, until they change an option again. */
export const ownOptionsBefore = (attributes: Attributes): Attributes | undefined =>
  replaced.get(attributes);

export function tryPreset(tag: Tag, preset: Preset, attributes: Attributes): Attributes {
  const tried = withPreset(tag, preset, attributes);
  const own = presetOf(tag, attributes) ? replaced.get(attributes) : attributes;
  if (own) replaced.set(tried, own);
  return tried;
}
