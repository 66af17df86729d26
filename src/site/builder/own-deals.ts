// An author's own deals, read and checked through the game's definition.
import { CATALOG, isTag, type Tag } from '../../games/catalog.js';
import type { Attributes, OwnDeals } from '../../kit/kernel/definition.js';
import { Problem } from '../../kit/kernel/problem.js';
import type { Phrase } from '../../kit/kernel/text.js';
import type { Work } from '../../kit/kernel/work.js';
import { catching } from '../task.js';

/** A few words on a deal, or why it cannot be played. */
export type Verdict = Phrase | Error;

const MAX_REMEMBERED = 2000;

/** Judging a hard deal is too slow to do again at each key press. */
const verdicts = new Map<string, Verdict>();

/** The setting that holds a game's own deals, and how to read them, if the game takes any. */
export function ownDealsOf(tag: Tag): (OwnDeals & { setting: string }) | undefined {
  const { game, ownDeals } = CATALOG[tag];
  return ownDeals && game.ownDeals ? { ...ownDeals, setting: game.ownDeals } : undefined;
}

/** One line for each deal in a text. Throws a `Problem`. */
export function* readingDeals(tag: Tag, text: string): Work<string[]> {
  const lines = text.split('\n');
  if (lines.every((line) => knownVerdict(tag, line))) return lines;
  const read = ownDealsOf(tag)!.read(text);
  return Array.isArray(read) ? read : yield* read;
}

/**
 * A game whose own deals are known to be sound, with all but two of them left out. What is true of
 * it is true of the whole list, and is found quickly enough to ask at each key press.
 */
export function withShortList<Game extends { tag: string; attributes: Attributes }>(
  game: Game,
): Game {
  const { tag, attributes } = game;
  const setting = isTag(tag) && ownDealsOf(tag)?.setting;
  const lines = [...new Set(setting ? attributes[setting]?.split('\n') : [])];
  if (!setting || lines.length < 3 || !lines.every((line) => knownVerdict(tag, line))) return game;
  return { ...game, attributes: { ...attributes, [setting]: lines.slice(0, 2).join('\n') } };
}

export const knownVerdict = (tag: Tag, line: string): Verdict | undefined =>
  verdicts.get(`${tag} ${line}`);

export function* judging(tag: Tag, line: string): Work<Verdict> {
  const known = knownVerdict(tag, line);
  if (known) return known;
  yield;
  const verdict = yield* catching(() => ownDealsOf(tag)!.describe(line));
  if (verdicts.size >= MAX_REMEMBERED) verdicts.clear();
  verdicts.set(`${tag} ${line}`, verdict);
  return verdict;
}

/** An error as a value for a sentence. */
export const causeOf = (error: Error): Phrase | string =>
  error instanceof Problem ? error.phrase : error.message;
