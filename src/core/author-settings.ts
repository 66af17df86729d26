import { COMMON_SETTINGS, type CommonSettings } from './common-settings.js';
import type { Game, GameTypes } from './game.js';
import { toJson } from './json.js';
import { keyed } from './lists.js';
import { schedulePart } from './parts.js';
import { hash } from './random.js';
import {
  readSetting,
  withDefaults,
  writeSettings,
  type AnyDeclarations,
  type AnySettings,
} from './settings.js';

/** What the author of a page has asked of one game. */
export interface AuthorSettings<T extends GameTypes> {
  game: Game<T>;
  /** The value of each attribute that is written. */
  given: AnySettings;
  /** Every setting of the game, with its default where none is written. */
  settings: T['settings'];
  common: CommonSettings;
  /** The written settings that shape the game. A written default overrules the player's choice. */
  fixed: AnySettings;
  /** Names these settings in storage, so it must stay as released. */
  signature: number;
}

/** A game's own settings and the common ones, by attribute. */
export const declarationsOf = ({ settings }: { settings: object }): AnyDeclarations => ({
  ...settings,
  ...COMMON_SETTINGS,
});

/** A number that differs when the settings that shape a game do. Aids and defaults do not count. */
export const fingerprint = (declarations: AnyDeclarations, settings: AnySettings): number =>
  hash(toJson(writeSettings(declarations, settings).filter(([name]) => !declarations[name]!.aid)));

/** Puts together values that have each been read. Throws if the common ones disagree. */
export function authorSettings<T extends GameTypes>(
  game: Game<T>,
  values: AnySettings,
): AuthorSettings<T> {
  const given = { ...values };
  if (given.date ?? given.since ?? given.every) given.seed = schedulePart.get().seedInForce(given);
  const names = Object.keys(game.settings).filter(
    (name) => given[name] !== undefined && !game.settings[name]!.aid,
  );
  const fixed = keyed(names, (name) => given[name]);
  const common = withDefaults(COMMON_SETTINGS, given) as CommonSettings;
  const { since, every } = common;
  // A column's list goes by its first entry, so that its author can add next month's puzzles.
  const list = game.ownDeals ?? '';
  const first = (fixed[list] as string | undefined)?.split('\n')[0] ?? null;
  const named = since ? { ...fixed, [list]: first, since, every } : fixed;
  return {
    game,
    given,
    settings: withDefaults(game.settings, given) as T['settings'],
    common,
    fixed,
    signature: hash(toJson(Object.entries(named).sort())),
  };
}

/** Reads attributes as written in HTML, and throws the first problem. Unknown ones are ignored. */
export function readAttributes<T extends GameTypes>(
  game: Game<T>,
  attributes: AnySettings,
): AuthorSettings<T> {
  const declarations = declarationsOf(game);
  const read = (name: string) => readSetting(name, declarations[name]!, attributes[name]);
  return authorSettings(game, keyed(Object.keys(declarations), read));
}
