import { CATALOG, checkTag, isTag, type Tag, type TypesByTag } from './games/catalog.js';
import {
  declarationsOf,
  readAttributes,
  type AuthorSettings,
} from './kit/kernel/author-settings.js';
import { dealing } from './kit/kernel/deal.js';
import { checkDealNumber, checkMatch } from './kit/kernel/expectation.js';
import type { GameTypes, State } from './kit/kernel/game.js';
import { languageFor } from './kit/kernel/languages.js';
import { openMatch, type Match as FullMatch } from './kit/kernel/match.js';
import { common } from './kit/kernel/messages.js';
import { attempt, Problem } from './kit/kernel/problem.js';
import { openRecord } from './kit/kernel/record.js';
import { currentDay, firstDeal } from './kit/kernel/schedule.js';
import { format } from './kit/kernel/text.js';
import { finish } from './kit/kernel/work.js';
import { addEveryGamesTexts } from './locales/built-in.js';

export type { Tag };

/** One game being played. It has no clock and no computer player: the caller makes every move. */
export interface Match<Of extends Tag = Tag> {
  readonly game: Of;
  /** A snapshot, as plain JSON. */
  readonly state: State<TypesByTag[Of]>;
  /** `null` until the game ends. */
  readonly result: TypesByTag[Of]['result'] | null;
  /** Which of its seed's deals it is, from 0. */
  readonly deal: { number: number };
  /** The time played, as the record has it. */
  readonly durationMs: number;
  /** The moves that it holds. A very long game has lost its first ones. */
  readonly moves: TypesByTag[Of]['move'][];
  /** Returns `false`, and changes nothing, if this is not a move or is not allowed now. */
  play(move: TypesByTag[Of]['move']): boolean;
  save(): string;
}

/** A match of any game. Its `game` tells which. */
export type AnyMatch = { [Of in Tag]: Match<Of> }[Tag];

const publish = (match: FullMatch<GameTypes>) => ({
  game: match.game.tag,
  get state() {
    return match.state;
  },
  get result() {
    return match.result;
  },
  deal: { number: match.saved.deal },
  durationMs: match.saved.timePlayed,
  get moves() {
    return [...match.turns()].map(({ move }) => ({ ...move }));
  },
  play: (move: unknown) => !!match.play(move),
  save: () => match.save(),
});

type Attributes = Record<string, string>;

/** What a page may put on any element, and that has no bearing on the game. */
const PAGE_ATTRIBUTES =
  /^(lang|dir|id|class|style|title|slot|hidden|name|required|disabled|record|(data|aria)-.*)$/;

/** Runs a task on the author's settings, and throws any problem in the language that they name. */
function withAttributes<Result>(
  tag: string,
  attributes: Attributes | undefined,
  task: (author: AuthorSettings<GameTypes>) => Result,
): Result {
  // HTML does not mind the case of an attribute's name.
  const given = Object.fromEntries(
    Object.entries(attributes ?? {}).map(([name, text]) => [name.toLowerCase(), text]),
  );
  const result = attempt(() => {
    checkTag(tag);
    const { game } = CATALOG[tag];
    const known = Object.keys(declarationsOf(game));
    for (const name of Object.keys(given)) {
      if (!known.includes(name) && !PAGE_ATTRIBUTES.test(name))
        console.warn(`<${tag}> has no attribute "${name}". It has ${known.join(', ')}.`);
    }
    return task(readAttributes(game, given));
  });
  if (!(result instanceof Problem)) return result;
  addEveryGamesTexts();
  result.message = format(result.phrase, languageFor(given.lang));
  throw result;
}

/** Deals a game from attributes as written in HTML. Throws the message that the element would show. */
export function createMatch<Of extends Tag>(tag: Of, attributes?: Attributes): Match<Of> {
  const match = withAttributes(tag, attributes, (author) => {
    const { key, deal } = firstDeal(author, currentDay(author));
    return finish(dealing(author.game, author.settings, key, deal));
  });
  return publish(match) as unknown as Match<Of>;
}

export interface LoadOptions {
  /** The attributes that were set. The record must be of the game that they deal. */
  expect?: Attributes;
  /** The number of the deal that was set. With `expect`, it is by default the first. */
  deal?: number | 'any';
}

/** Continues a saved game, or throws why it cannot, or how it differs from what is expected. */
export function loadMatch(record: string, options?: LoadOptions): AnyMatch {
  const { expect, deal } = options ?? {};
  const [tag] = openRecord(record);
  if (!isTag(tag)) throw new Problem([common.recordForeign]);
  const match = openMatch(CATALOG[tag].game, record);
  if (expect) withAttributes(tag, expect, (author) => checkMatch(match, author, deal));
  else if (deal !== undefined) checkDealNumber(match.saved, deal);
  return publish(match) as unknown as AnyMatch;
}

export type { LessonFile } from './lesson/file.js';
export { loadLesson, type LoadedLesson } from './tools/load-lesson.js';
