// Who needs help with what: the spread of scores, the questions most missed, and pupils by questions.
import { CATALOG, type Tag } from '../../games/catalog.js';
import { range } from '../../kit/kernel/data.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Asked } from './marker.js';
import { texts } from './messages.js';
import type { PupilRow } from './rows.js';

const BANDS = 5;
const MAX_WRONG_ANSWERS = 3;
const MAX_FOLLOW_UP_QUESTIONS = 10;

/** The items that share each key. The largest group comes first, and then the first to be met. */
function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item]);
  }
  return [...byKey.values()].sort((a, b) => b.length - a.length);
}

/** The rows of each game or lesson, with the one that most pupils did first. */
export const byActivity = (rows: readonly PupilRow[]): PupilRow[][] =>
  groups(rows, ({ best }) => best.played.activity);

export interface Spread {
  lowest: number;
  median: number;
  highest: number;
  bands: { label: string; count: number }[];
}

/** Of the pupils' best scores; `undefined` if none has one. */
export function spreadOf(rows: readonly PupilRow[], localize: Localize): Spread | undefined {
  const scores = rows.flatMap(({ best }) => best.played.score ?? []).sort((a, b) => a - b);
  if (!scores.length) return undefined;
  const width = 100 / BANDS;
  // A score goes by the whole percentage that the table shows for it.
  const bandOf = (score: number) =>
    Math.min(Math.floor(Math.round(100 * score) / width), BANDS - 1);
  const middle = (scores.length - 1) / 2;
  return {
    lowest: scores[0]!,
    median: (scores[Math.floor(middle)]! + scores[Math.ceil(middle)]!) / 2,
    highest: scores.at(-1)!,
    bands: range(BANDS).map((band) => ({
      label: localize.text(texts.band, {
        from: localize.percent(band / BANDS),
        to: localize.percent(band === BANDS - 1 ? 1 : (band + 1) / BANDS - 0.01),
      }),
      count: scores.filter((score) => bandOf(score) === band).length,
    })),
  };
}

export interface Missed {
  /** As one of the pupils who missed it was asked. */
  asked: Asked;
  /** How many pupils were asked it, and how many of them were wrong at first. */
  count: number;
  wrong: number;
  wrongAnswers: { answer: string; count: number }[];
}

const idOf = ({ tag, question }: Asked) => `${tag} ${question.id}`;

/** The questions that anybody missed, the most missed first. A pupil counts once for each. */
export function missedIn(rows: readonly PupilRow[]): Missed[] {
  const firstTimes = rows.flatMap(({ tries }) => {
    const seen = new Set<string>();
    const isNew = (asked: Asked) => !seen.has(idOf(asked)) && seen.add(idOf(asked));
    return tries.flatMap(({ played }) => played.asked).filter(isNew);
  });
  return groups(firstTimes, idOf)
    .flatMap((all) => {
      const misses = all.filter(({ question }) => !question.isRight);
      if (!misses.length) return [];
      const answers = misses.map(({ question }) => question.answer).filter(Boolean);
      const wrongAnswers = groups(answers, (answer) => answer)
        .slice(0, MAX_WRONG_ANSWERS)
        .map((same) => ({ answer: same[0]!, count: same.length }));
      return { asked: misses[0]!, count: all.length, wrong: misses.length, wrongAnswers };
    })
    .sort((a, b) => b.wrong - a.wrong || a.count - b.count);
}

/** For each game that can do so, the attributes that ask its most missed questions again. */
export const followUpsOf = (missed: readonly Missed[]): { tag: Tag; attributes: Attributes }[] =>
  groups(missed, ({ asked }) => asked.tag).flatMap((own) => {
    const { tag } = own[0]!.asked;
    const given = own.slice(0, MAX_FOLLOW_UP_QUESTIONS).map(({ asked }) => asked.given);
    const attributes = CATALOG[tag].followUp?.(given);
    return attributes ? { tag, attributes } : [];
  });

export interface Column {
  /** `3` for a game's third question, and `2.3` for the third of a lesson's second step. */
  number: string;
  /** The question that most pupils had in this place, if most had the same. */
  prompt: string | undefined;
  /** What each pupil who got this far was asked. */
  cells: Map<PupilRow, Asked>;
}

/** The questions of the pupils' first tries by their places, since without a seed they differ. */
export function columnsOf(rows: readonly PupilRow[], localize: Localize): Column[] {
  const cells = rows.flatMap((row) => row.tries[0]!.played.asked.map((asked) => ({ row, asked })));
  const placeOf = ({ step, given }: Asked) => [step ?? -1, given.index] as const;
  return groups(cells, ({ asked }) => placeOf(asked).join())
    .map((column) => ({ column, place: placeOf(column[0]!.asked) }))
    .sort(({ place: a }, { place: b }) => a[0] - b[0] || a[1] - b[1])
    .map(({ column, place }) => {
      const commonest = groups(column, ({ asked }) => asked.question.prompt)[0]!;
      return {
        number: place
          .flatMap((number) => (number < 0 ? [] : localize.number(number + 1)))
          .join('.'),
        prompt:
          2 * commonest.length > column.length ? commonest[0]!.asked.question.prompt : undefined,
        cells: new Map(column.map(({ row, asked }) => [row, asked])),
      };
    });
}
