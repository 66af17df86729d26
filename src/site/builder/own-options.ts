// A preset or a link replaces the author's options, typed lists and all, so there is a way back.
import { CATALOG, type Tag } from '../../games/catalog.js';
import type { Attributes, Preset } from '../../kit/kernel/definition.js';
import { presetOf, withPreset } from '../presets.js';
import { withText } from './draft.js';

const replaced = new WeakMap<Attributes, Attributes>();

/** What the author had before these options took its place. */
export const ownOptionsBefore = (attributes: Attributes): Attributes | undefined =>
  replaced.get(attributes);

/** Whether the author has typed or pasted a list here, which would be hard to enter again. */
function hasOwnList(tag: Tag, attributes: Attributes): boolean {
  const { game, multiline = [], presets } = CATALOG[tag];
  return [...multiline, game.ownDeals ?? ''].some(
    (name) =>
      attributes[name] && !presets.some((preset) => preset.attributes[name] === attributes[name]),
  );
}

/** Notes that `next` takes the place of `former`, and returns it. */
export function inPlaceOf(tag: Tag, former: Attributes, next: Attributes): Attributes {
  const earlier = replaced.get(former);
  const losesList = earlier && hasOwnList(tag, earlier) && !hasOwnList(tag, former);
  const own = presetOf(tag, former) || losesList ? earlier : former;
  if (own && own !== next) replaced.set(next, own);
  return next;
}

export const tryPreset = (tag: Tag, preset: Preset, attributes: Attributes): Attributes =>
  inPlaceOf(tag, attributes, withPreset(tag, preset, attributes));

/** `next`, which the author has made by editing `former`, with the same way back. */
export function editedFrom(former: Attributes, next: Attributes): Attributes {
  const own = replaced.get(former);
  if (own) replaced.set(next, own);
  return next;
}

export const withOption = (
  attributes: Attributes,
  name: string,
  text: string | undefined,
): Attributes => editedFrom(attributes, withText(attributes, name, text));
