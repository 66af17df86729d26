import { CATALOG, type Tag } from '../games/catalog.js';
import { COMMON_SETTINGS, readAttributes } from '../kit/kernel/author-settings.js';
import { dealing } from '../kit/kernel/deal.js';
import type { Attributes } from '../kit/kernel/definition.js';
import { settled, type GameTypes } from '../kit/kernel/game.js';
import { languageFor } from '../kit/kernel/languages.js';
import { Problem } from '../kit/kernel/problem.js';
import { readSetting, readSettings } from '../kit/kernel/settings.js';
import { format } from '../kit/kernel/text.js';
import type { Work } from '../kit/kernel/work.js';
import type { LessonFile, LessonStep } from '../lesson/file.js';
import { hasOnlyOneTry } from '../lesson/tries.js';
import { ENDINGS, readEnding, readPlayers, type Ending } from '../runtime/page-options.js';
import { messages } from '../runtime/messages.js';
import { LESSON_PAGE_ATTRIBUTES, LESSON_TAG, lessonTree, type Tree } from '../runtime/tree.js';
import { attributeNamesOf, entryIn, type Catalog, type Entry } from './catalog.js';
import { checkLesson, isScored } from './check-lesson.js';
import { attributeNames, fieldsOf, spell, type Field } from './fields.js';

export { attributeNames, ENDINGS, fieldsOf, type Ending, type Field };

interface Common {
  /** The games that its tags may name. Absent: our own. */
  catalog?: Catalog | undefined;
  ending?: Ending | undefined;
  /** Whether a page of the game's own asks who is playing, and keeps progress for each name. */
  players?: 'ask' | undefined;
}

/** A game as an author has set it up: what every snippet, link and package is made from. */
export interface Embed extends Common {
  tag: Tag;
  attributes: Attributes;
}

export interface LessonEmbed extends Common {
  tag: typeof LESSON_TAG;
  lesson: LessonFile;
  /** Only `theme` and `storage-key`. The rest is in the file. */
  attributes: Attributes;
}

export type AnyEmbed = Embed | LessonEmbed;

export const embedOfStep = ({ game, attributes = {} }: LessonStep, catalog?: Catalog): Embed => ({
  tag: game as Tag,
  attributes,
  catalog,
});

/** Throws a `Problem` if the tag names no game. */
export const entryOf = ({ tag, catalog = CATALOG }: Embed): Entry => entryIn(catalog, tag);

/** The attributes that the element takes, in their declared order. It ignores any other. */
export const knownAttributes = (embed: AnyEmbed): [name: string, text: string][] =>
  (embed.tag === LESSON_TAG ? LESSON_PAGE_ATTRIBUTES : attributeNamesOf(entryOf(embed))).flatMap(
    (name) => {
      const text = embed.attributes[name];
      return text === undefined ? [] : [[name, text]];
    },
  );

/** Throws if an attribute is bad. */
export const settingsOf = (embed: Embed): GameTypes['settings'] =>
  readAttributes(entryOf(embed).game, embed.attributes).settings;

/** The author's own deals, such as puzzles, each as one plain line. */
function ownDealsOf(embed: Embed): string[] {
  const { ownDeals, settings } = entryOf(embed).game;
  const text = ownDeals && readSetting(ownDeals, settings[ownDeals]!, embed.attributes[ownDeals]);
  return typeof text === 'string' ? text.split('\n') : [];
}

/** The same game with its own deals in their plain form: hosts rewrite a sudoku's `....` and `8-.`. */
function withPlainDeals(embed: Embed): Embed {
  const lines = ownDealsOf(embed);
  if (!lines.length) return embed;
  const name = entryOf(embed).game.ownDeals!;
  return { ...embed, attributes: { ...embed.attributes, [name]: lines.join('\n') } };
}

/** The same game with its defaults written out, which leaves the player no picker. */
export function withEverySetting(embed: Embed): Embed {
  const { game } = entryOf(embed);
  const [first, second] = [0, 1].map((deal) => settled(game, settingsOf(embed), deal));
  const attributes = { ...embed.attributes };
  for (const [name, setting] of Object.entries(game.settings)) {
    if (attributes[name]?.trim()) continue;
    const text = spell(setting, first![name]);
    // What changes from deal to deal, as a fair race's track does, must stay free to.
    if (text && text === spell(setting, second![name])) attributes[name] = text;
  }
  return { ...embed, attributes };
}

/** The elements that make up an embed. `prepare` may change each game's attributes first. */
export function treeOf(embed: AnyEmbed, prepare = (game: Embed) => game): Tree {
  if (embed.tag === LESSON_TAG)
    return lessonTree(embed.lesson, knownAttributes(embed), (step) =>
      treeOf(embedOfStep(step, embed.catalog), prepare),
    );
  const attributes = knownAttributes(withPlainDeals(prepare(embed)));
  return { name: embed.tag, attributes, children: [] };
}

/** Throws the `Problem` that the element would show at once. It is quick enough for each keystroke. */
export function checkEmbed(embed: AnyEmbed): void {
  readEnding(embed.ending);
  readPlayers(embed.players);
  if (embed.tag === LESSON_TAG) {
    checkLesson(embed.lesson, embed.catalog);
    readSettings(COMMON_SETTINGS, Object.fromEntries(knownAttributes(embed)));
  } else {
    settled(entryOf(embed).game, settingsOf(embed), 0);
  }
}

/** A pupil must not be the one to find that the ninth puzzle of a list has no solution. */
export function* checkOwnDeals(embed: Embed): Work<void> {
  const { game } = entryOf(embed);
  const settings = settingsOf(embed);
  for (const [deal, line] of ownDealsOf(embed).entries()) {
    try {
      // Each is tried alone, so that a long list is not split up again for every one.
      yield* dealing(game, { ...settings, [game.ownDeals!]: line }, 0, 0);
    } catch (error) {
      // In its list, the problem also says which one it is.
      if (error instanceof Problem) yield* dealing(game, settings, 0, deal);
      throw error;
    }
    yield;
  }
}

/** Whether a finish has a score to grade. Throws if an attribute is bad. */
export const hasScore = (embed: AnyEmbed): boolean =>
  embed.tag === LESSON_TAG
    ? isScored(embed.lesson, embed.catalog)
    : entryOf(embed).game.isScored(settingsOf(embed));

/** The game itself, or those of a lesson's steps. */
export const gamesOf = (embed: AnyEmbed): Embed[] =>
  embed.tag === LESSON_TAG
    ? embed.lesson.steps.filter(({ game }) => game).map((step) => embedOfStep(step, embed.catalog))
    : [embed];

/** Whether any game in it follows what its player knows. Throws if an attribute is bad. */
export const isAdaptive = (embed: AnyEmbed): boolean =>
  gamesOf(embed).some((game) => entryOf(game).game.learning?.isOn(settingsOf(game)));

/** Whether every new game is the same one, which keeps the points that were lost on it. */
export const isOnlyOneTry = (embed: Embed, offersRetry: boolean): boolean =>
  hasOnlyOneTry({ game: entryOf(embed).game, settings: settingsOf(embed) }, offersRetry);

/** The language that the author chose, or '' for none. */
export const langOf = (embed: AnyEmbed): string =>
  (embed.tag === LESSON_TAG ? embed.lesson.lang : embed.attributes.lang)?.trim() ?? '';

/** The author's title on one line, or '' for none. XML has no way to write most control characters. */
export function ownTitleOf(embed: AnyEmbed, title = ''): string {
  const text = title.trim() || (embed.tag === LESSON_TAG && embed.lesson.title) || '';
  return text.replace(/[\p{Cc}\ufffe\uffff]+/gu, ' ').trim();
}

/** A name in the embed's language. Any but English must have been loaded. */
export function defaultTitleOf(embed: AnyEmbed): string {
  const isLesson = embed.tag === LESSON_TAG;
  const title = isLesson ? messages.untitledLesson : entryOf(embed).title;
  return format([title], languageFor(langOf(embed)));
}

export const titleOf = (embed: AnyEmbed, title?: string): string =>
  ownTitleOf(embed, title) || defaultTitleOf(embed);
