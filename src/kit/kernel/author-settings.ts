import { keyed, toJson } from './data.js';
import { tidyDate } from './days.js';
import { isDaily } from './deal.js';
import { plainText } from './digits.js';
import { ownDealsOf, type Game, type GameTypes } from './game.js';
import { common } from './messages.js';
import { hash } from './random.js';
import {
  badValue,
  choice,
  flag,
  readSetting,
  withDefaults,
  words,
  writeSettings,
  type AnyDeclarations,
  type AnySettings,
  type Setting,
  type SettingsOf,
} from './settings.js';

const orNone = <Value>(setting: Setting<Value>) =>
  ({ ...setting, fallback: null }) as Setting<Value | null>;

/** Persian and Islamic years are in this range, and no game's Gregorian one can be. */
const OTHER_CALENDAR = /\b1[34]\d\d\b/;

const date = (name: string): Setting<string | null> => ({
  kind: 'text',
  fallback: null,
  allowed: [common.allowedDate],
  read(text) {
    if (OTHER_CALENDAR.test(plainText(text))) throw badValue(name, text, [common.allowedGregorian]);
    return tidyDate(text);
  },
});

const storageKey: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  read: (text) => text.trim(),
};

const without: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  maxLength: 500,
  allowed: [common.allowedControls],
  read: (text) =>
    words(text).every((name) => /^[a-z][a-z\d-]*$/.test(name)) ? words(text).join(' ') : undefined,
};

/** What every element takes besides its game's settings, by attribute. No record holds them. */
export const COMMON_SETTINGS = {
  theme: orNone(choice(['light', 'dark'])),
  'storage-key': storageKey,
  date: date('date'),
  since: date('since'),
  every: choice(['day', 'week']),
  share: orNone(flag()),
  readonly: flag(),
  without,
};

export type CommonSettings = SettingsOf<typeof COMMON_SETTINGS>;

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

/** The seed in force, where `date`, `since` or `every` is written. Throws if they disagree. */
function seedInForce({
  seed = null,
  date,
  since,
  every,
}: Partial<CommonSettings & { seed: string | null }>): string {
  if (every && !since) throw badValue('every', every, [common.allowedWithSince]);
  if (seed && !isDaily(seed))
    throw badValue('seed', seed, [common.allowedDaily, { name: date ? 'date' : 'since' }]);
  if (date && since && date < since) throw badValue('date', date, [common.allowedFrom, { since }]);
  return seed ?? 'daily';
}

/** Puts together values that have each been read. Throws if the common ones disagree. */
export function authorSettings<T extends GameTypes>(
  game: Game<T>,
  values: AnySettings,
): AuthorSettings<T> {
  const given = { ...values };
  if (given.date ?? given.since ?? given.every) given.seed = seedInForce(given);
  const names = Object.keys(game.settings).filter(
    (name) => given[name] !== undefined && !game.settings[name]!.aid,
  );
  const fixed = keyed(names, (name) => given[name]);
  const common = withDefaults(COMMON_SETTINGS, given) as CommonSettings;
  const { since, every } = common;
  // A column's list goes by its first entry, so that its author can add next month's puzzles.
  const first = ownDealsOf(game, fixed)?.split('\n')[0] ?? null;
  // A game with no such list was released with an entry for it all the same, under no name.
  const named = since ? { ...fixed, [game.ownDeals ?? '']: first, since, every } : fixed;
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
