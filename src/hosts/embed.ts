import type { GameTypes } from '../core/game.js';
import { attempt, Problem } from '../core/problem.js';
import { problems } from '../core/problems.js';
import {
  badValue,
  readSetting,
  readSettings,
  theme,
  write,
  type AnySettings,
  type Setting,
} from '../core/settings.js';
import { CATALOG, COMMON_GUIDE, isTag, TAGS, type Tag, type TypesByTag } from '../games/catalog.js';

/** A game as an author has set it up: what every snippet, link and package is made from. */
export interface Embed {
  tag: Tag;
  /** As written in HTML. */
  attributes: Record<string, string>;
}

/** One attribute as plain JSON, for a form or a help page. */
export interface Field {
  name: string;
  kind: Setting<unknown>['kind'];
  label: string;
  help: string;
  /** The default as an attribute would spell it; empty if there is none. */
  fallback: string;
  example?: string;
  /** Each value of a choice, with its label. */
  options?: Record<string, string>;
  min?: number;
  max?: number;
}

type Settings = GameTypes['settings'];

/** A game's declared settings, then the attributes that every game takes. */
export const attributeNames = (tag: Tag): string[] => [
  ...new Set([...Object.keys(CATALOG[tag].game.settings), ...Object.keys(COMMON_GUIDE)]),
];

const spell = (setting: Setting<unknown>, value: unknown): string =>
  value === null ? '' : write(setting, value);

export function fieldsOf(tag: Tag): Field[] {
  const { game, guide } = CATALOG[tag];
  return attributeNames(tag).map((name) => {
    const words = guide[name] ?? COMMON_GUIDE[name]!;
    const setting = game.settings[name];
    if (!setting) return { name, kind: words.options ? 'choice' : 'text', fallback: '', ...words };
    const { kind, min, max } = setting;
    return { name, kind, min, max, fallback: spell(setting, setting.fallback), ...words };
  });
}

export function checkTag(tag: unknown): asserts tag is Tag {
  if (!isTag(tag))
    throw badValue('game', tag, [problems.allowedChoice, { options: TAGS.join(', ') }]);
}

/** The attributes that this game takes, in their declared order. An element ignores any other. */
export const knownAttributes = ({ tag, attributes }: Embed): [name: string, text: string][] =>
  attributeNames(tag).flatMap((name) => {
    const text = attributes[name];
    return text === undefined ? [] : [[name, text]];
  });

const askedOf = ({ tag, attributes }: Embed) =>
  readSettings(CATALOG[tag].game.settings, attributes) as Settings;

const settle = (tag: Tag, asked: Settings, deal = 0): Settings =>
  CATALOG[tag].game.settle?.(asked, deal) ?? asked;

/** Throws the `Problem` that the element would show, at its first deal or at any later one. */
export function checkEmbed(embed: Embed): void {
  const { tag, attributes } = embed;
  checkTag(tag);
  const asked = askedOf(embed);
  readSetting('theme', theme, attributes.theme);
  settle(tag, asked);
  // A pupil must not be the one to find that the ninth puzzle of a list has no solution.
  const puzzles = typeof asked.puzzle === 'string' ? asked.puzzle.split('\n') : [];
  const bad = puzzles.findIndex(
    (puzzle) => attempt(() => settle(tag, { ...asked, puzzle })) instanceof Problem,
  );
  if (bad >= 0) settle(tag, asked, bad);
}

const IS_SCORED: { [Of in Tag]: (settings: TypesByTag[Of]['settings']) => boolean } = {
  'avoid-primes': ({ opponent, practice }) => opponent !== 'human' || practice,
  'color-race': () => false,
  'snake-game': ({ goal }) => goal !== null,
  'sudoku-board': () => true,
  'sum-levels': () => true,
};

/** Whether a finished game has a score to grade. Throws if an attribute is bad. */
export const hasScore = (embed: Embed): boolean =>
  (IS_SCORED[embed.tag] as (settings: AnySettings) => boolean)(askedOf(embed));

/** The same game with its defaults written out, which leaves the player no picker. */
export function withEverySetting(embed: Embed): Embed {
  const { tag } = embed;
  const settled = settle(tag, askedOf(embed));
  const attributes = { ...embed.attributes };
  for (const [name, setting] of Object.entries(CATALOG[tag].game.settings)) {
    if (attributes[name]?.trim()) continue;
    const text = spell(setting, settled[name]);
    if (text) attributes[name] = text;
  }
  return { tag, attributes };
}
