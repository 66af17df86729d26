// The games that a tool is given to work with: ours, and with `pack --game` someone else's too.
import { COMMON_SETTINGS } from '../kit/kernel/author-settings.js';
import type { Definition } from '../kit/kernel/definition.js';
import type { GameTypes } from '../kit/kernel/game.js';
import { common } from '../kit/kernel/messages.js';
import { badValue } from '../kit/kernel/settings.js';

/** A game's script tells only its rules and its name. Our own games come with whole definitions. */
export interface Entry extends Partial<Definition<GameTypes>> {
  game: Definition<GameTypes>['game'];
  title: Definition<GameTypes>['title'];
  /** The classic script that defines a game which `dist/standalone/` does not have. */
  script?: string;
}

/** By tag. */
export type Catalog = Readonly<Record<string, Entry>>;

/** Throws a `Problem` that lists the games if the tag is not one of them. */
export function entryIn(catalog: Catalog, tag: string): Entry {
  if (Object.hasOwn(catalog, tag)) return catalog[tag]!;
  const options = Object.keys(catalog).sort().join(', ');
  throw badValue('game', tag, [common.allowedChoice, { options }]);
}

/** A game's own settings, then the attributes that every game takes. */
export const attributeNamesOf = ({ game }: Entry): string[] => [
  ...Object.keys(game.settings),
  'lang',
  ...Object.keys(COMMON_SETTINGS),
];
