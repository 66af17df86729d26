import { readAttributes } from '../core/author-settings.js';
import type { GameTypes } from '../core/game.js';
import { attempt, Problem } from '../core/problem.js';
import { CATALOG, checkTag, type Tag } from '../games/catalog.js';
import { attributeNames, fieldsOf, spell, type Field } from '../games/fields.js';

/** A game as an author has set it up: what every snippet, link and package is made from. */
export interface Embed {
  tag: Tag;
  /** As written in HTML. */
  attributes: Record<string, string>;
}

type Settings = GameTypes['settings'];

export { attributeNames, checkTag, fieldsOf, type Field };

/** The attributes that this game takes, in their declared order. An element ignores any other. */
export const knownAttributes = ({ tag, attributes }: Embed): [name: string, text: string][] =>
  attributeNames(tag).flatMap((name) => {
    const text = attributes[name];
    return text === undefined ? [] : [[name, text]];
  });

const askedOf = ({ tag, attributes }: Embed) =>
  readAttributes(CATALOG[tag].game, attributes).settings;

const settle = (tag: Tag, asked: Settings, deal = 0): Settings =>
  CATALOG[tag].game.settle?.(asked, deal) ?? asked;

/** Throws the `Problem` that the element would show, at its first deal or at any later one. */
export function checkEmbed(embed: Embed): void {
  const { tag } = embed;
  checkTag(tag);
  const asked = askedOf(embed);
  settle(tag, asked);
  // A pupil must not be the one to find that the ninth puzzle of a list has no solution.
  const puzzles = typeof asked.puzzle === 'string' ? asked.puzzle.split('\n') : [];
  const bad = puzzles.findIndex(
    (puzzle) => attempt(() => settle(tag, { ...asked, puzzle })) instanceof Problem,
  );
  if (bad >= 0) settle(tag, asked, bad);
}

/** Whether a finished game has a score to grade. Throws if an attribute is bad. */
export const hasScore = (embed: Embed): boolean => CATALOG[embed.tag].game.isScored(askedOf(embed));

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
