import { CATALOG, checkTag, type Tag } from '../games/catalog.js';
import { COMMON_SETTINGS, readAttributes } from '../kit/kernel/author-settings.js';
import { range } from '../kit/kernel/data.js';
import { dealing } from '../kit/kernel/deal.js';
import type { Attributes } from '../kit/kernel/definition.js';
import { settled } from '../kit/kernel/game.js';
import { languageFor } from '../kit/kernel/languages.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { choice, readSetting, readSettings } from '../kit/kernel/settings.js';
import { format } from '../kit/kernel/text.js';
import { finish, type Work } from '../kit/kernel/work.js';
import type { LessonFile, LessonStep } from '../lesson/file.js';
import { ENDINGS, readEnding, type Ending } from '../runtime/ending.js';
import { messages } from '../runtime/messages.js';
import { LESSON_PAGE_ATTRIBUTES, LESSON_TAG, lessonTree, type Tree } from '../runtime/tree.js';
import { checkLesson, isScored } from './check-lesson.js';
import { attributeNames, fieldsOf, spell, type Field } from './fields.js';

export { attributeNames, ENDINGS, fieldsOf, type Ending, type Field };

/** What a page of the game's own does round it. */
interface PageOptions {
  ending?: Ending | undefined;
  /** Whether the page asks who is playing, and keeps progress for each name. */
  players?: 'ask' | undefined;
}

/** A game as an author has set it up: what every snippet, link and package is made from. */
export interface Embed extends PageOptions {
  tag: Tag;
  attributes: Attributes;
}

export interface LessonEmbed extends PageOptions {
  tag: typeof LESSON_TAG;
  lesson: LessonFile;
  /** Only `theme` and `storage-key`. The rest is in the file. */
  attributes: Attributes;
}

export type AnyEmbed = Embed | LessonEmbed;

/** Enough to tell a game that is always the same from one with only two or three deals. */
const DEALS_COMPARED = 32;

export const embedOfStep = ({ game, attributes = {} }: LessonStep): Embed => ({
  tag: game as Tag,
  attributes,
});

/** The attributes that the element takes, in their declared order. It ignores any other. */
export const knownAttributes = ({ tag, attributes }: AnyEmbed): [name: string, text: string][] =>
  (tag === LESSON_TAG ? LESSON_PAGE_ATTRIBUTES : attributeNames(tag)).flatMap((name) => {
    const text = attributes[name];
    return text === undefined ? [] : [[name, text]];
  });

const settingsOf = ({ tag, attributes }: Embed) =>
  readAttributes(CATALOG[tag].game, attributes).settings;

/** The author's own deals, such as puzzles, each as one plain line. */
function ownDealsOf({ tag, attributes }: Embed): string[] {
  const { ownDeals, settings } = CATALOG[tag].game;
  const text = ownDeals && readSetting(ownDeals, settings[ownDeals]!, attributes[ownDeals]);
  return typeof text === 'string' ? text.split('\n') : [];
}

/** The same game with its own deals in their plain form: hosts rewrite a sudoku's `....` and `8-.`. */
export function withPlainDeals(embed: Embed): Embed {
  const lines = ownDealsOf(embed);
  if (!lines.length) return embed;
  const name = CATALOG[embed.tag].game.ownDeals!;
  return { ...embed, attributes: { ...embed.attributes, [name]: lines.join('\n') } };
}

/** The same game with its defaults written out, which leaves the player no picker. */
export function withEverySetting(embed: Embed): Embed {
  const { game } = CATALOG[embed.tag];
  const settings = settled(game, settingsOf(embed), 0);
  const attributes = { ...embed.attributes };
  for (const [name, setting] of Object.entries(game.settings)) {
    if (attributes[name]?.trim()) continue;
    const text = spell(setting, settings[name]);
    if (text) attributes[name] = text;
  }
  return { ...embed, attributes };
}

/** The elements that make up an embed. `prepare` may change each game's attributes first. */
export function treeOf(embed: AnyEmbed, prepare = (game: Embed) => game): Tree {
  if (embed.tag === LESSON_TAG)
    return lessonTree(embed.lesson, knownAttributes(embed), (step) =>
      treeOf(embedOfStep(step), prepare),
    );
  const attributes = knownAttributes(withPlainDeals(prepare(embed)));
  return { name: embed.tag, attributes, children: [] };
}

/** Throws a `Problem` if the text is not `ask`. */
export const readPlayers = (text: string | undefined): 'ask' | undefined =>
  readSetting('players', choice(['ask']), text) as 'ask' | undefined;

/** Throws the `Problem` that the element would show at once. It is quick enough for each keystroke. */
export function checkEmbed(embed: AnyEmbed): void {
  readEnding(embed.ending);
  readPlayers(embed.players);
  if (embed.tag === LESSON_TAG) {
    checkLesson(embed.lesson);
    readSettings(COMMON_SETTINGS, Object.fromEntries(knownAttributes(embed)));
  } else {
    checkTag(embed.tag);
    settled(CATALOG[embed.tag].game, settingsOf(embed), 0);
  }
}

/** A pupil must not be the one to find that the ninth puzzle of a list has no solution. */
export function* checkOwnDeals(embed: Embed): Work<void> {
  const { game } = CATALOG[embed.tag];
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
    ? isScored(embed.lesson)
    : CATALOG[embed.tag].game.isScored(settingsOf(embed));

/** The game itself, or those of a lesson's steps. */
export const gamesOf = (embed: AnyEmbed): Embed[] =>
  embed.tag === LESSON_TAG
    ? embed.lesson.steps.filter(({ game }) => game).map(embedOfStep)
    : [embed];

/** Whether any game in it follows what its player knows. Throws if an attribute is bad. */
export const isAdaptive = (embed: AnyEmbed): boolean =>
  gamesOf(embed).some((game) => CATALOG[game.tag].game.learning?.isOn(settingsOf(game)));

/** Whether every new game is the same one, which keeps the points that were lost on it. */
export function hasOnlyOneDeal(embed: Embed): boolean {
  const { game } = CATALOG[embed.tag];
  if (game.ownDeals) return new Set(ownDealsOf(embed)).size === 1;
  const namesIn = (deal: number) => {
    const { position, settings } = finish(dealing(game, settingsOf(embed), 0, deal));
    return game.penaltyNames?.(position, settings, `${deal}`).join();
  };
  const first = namesIn(0);
  return !!first && range(DEALS_COMPARED).every((deal) => namesIn(deal + 1) === first);
}

/** How much taller than its frame a game is, in em. A bad attribute shows only a message. */
export function extraHeightOf(embed: Embed): number {
  const settings = attempt(() => settingsOf(embed));
  return settings instanceof Problem ? 0 : (CATALOG[embed.tag].extraHeight?.(settings) ?? 0);
}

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
  const title = isLesson ? messages.untitledLesson : CATALOG[embed.tag].title;
  return format([title], languageFor(langOf(embed)));
}

export const titleOf = (embed: AnyEmbed, title?: string): string =>
  ownTitleOf(embed, title) || defaultTitleOf(embed);
