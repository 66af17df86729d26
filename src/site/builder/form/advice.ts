// What the form says of settings that play: which have no effect, and which play poorly.
import { CATALOG, type Tag } from '../../../games/catalog.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import { settled } from '../../../kit/kernel/game.js';
import { readSettings } from '../../../kit/kernel/settings.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { texts } from '../../messages.js';
import { orError } from '../../view.js';
import { ownDealsOf, withShortList } from '../own-deals.js';

export interface Advice {
  /** Why a field has no effect, by its name. The switch for a column is named `column`. */
  unused: Partial<Record<string, Phrase>>;
  cautions: Phrase[];
}

/** Settings that are in error get none, for the error comes first. */
function findAdvice(tag: Tag, attributes: Attributes): Advice {
  const definition = CATALOG[tag];
  const { game } = definition;
  const ownDeals = ownDealsOf(tag);
  const unused: Advice['unused'] = {};
  const isListed = !!ownDeals && !!attributes[ownDeals.setting];
  if (isListed) for (const name of ownDeals.overrides) unused[name] = [texts['deals.overrides']];

  const short = withShortList({ tag, attributes }).attributes;
  const settings = orError(() => settled(game, readSettings(game.settings, short), 0));
  if (settings instanceof Error) return { unused, cautions: [] };
  if (game.ignoresSeed?.(settings)) unused.seed = unused.column = [texts['form.neverVaries']];
  return {
    unused: { ...unused, ...definition.unused?.(settings) },
    cautions: definition.cautions?.(settings) ?? [],
  };
}

/** A game may search for a solution before it advises, which typing a title must not repeat. */
const given = new WeakMap<Attributes, Advice>();

export function adviceOn(tag: Tag, attributes: Attributes): Advice {
  if (!given.has(attributes)) given.set(attributes, findAdvice(tag, attributes));
  return given.get(attributes)!;
}
