// One assignment, question by question: the spread of scores, the questions most missed, and pupils by questions.
import { CATALOG, type Tag } from '../../../games/catalog.js';
import { range } from '../../../kit/kernel/data.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { shownPercent } from '../words.js';
import type { Asked } from './marker.js';
import { texts } from '../messages.js';
import { commonestFirst, distinct } from './groups.js';
import type { Entry } from './markbook.js';

const BANDS = 5;
const MAX_WRONG_ANSWERS = 3;
const MAX_FOLLOW_UP_QUESTIONS = 10;

export interface Spread {
  lowest: string;
  median: string;
  highest: string;
  bands: { label: string; count: number }[];
}

/** Of the pupils' best scores; `undefined` if none has one. */
export function spreadOf(entries: readonly Entry[], localize: Localize): Spread | undefined {
  const scores = entries.flatMap(({ best }) => best.played.score ?? []).sort((a, b) => a - b);
  if (!scores.length) return undefined;
  const { passMark } = entries[0]!.best.played;
  const width = 100 / BANDS;
  // A score goes by the percentage that the table shows for it.
  const bandOf = (score: number) =>
    Math.min(Math.floor(shownPercent(score, passMark) / width), BANDS - 1);
  const middle = (scores.length - 1) / 2;
  const median = (scores[Math.floor(middle)]! + scores[Math.ceil(middle)]!) / 2;
  return {
    lowest: localize.score(scores[0]!, passMark),
    median: localize.score(median, passMark),
    highest: localize.score(scores.at(-1)!, passMark),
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
export function missedIn(entries: readonly Entry[]): Missed[] {
  const firstTimes = entries.flatMap(({ tries }) =>
    distinct(
      tries.flatMap(({ played }) => played.asked),
      idOf,
    ),
  );
  return commonestFirst(firstTimes, idOf)
    .flatMap((all) => {
      const misses = all.filter(({ question }) => !question.isRight);
      if (!misses.length) return [];
      const answers = misses.map(({ question }) => question.answer).filter(Boolean);
      const wrongAnswers = commonestFirst(answers, (answer) => answer)
        .slice(0, MAX_WRONG_ANSWERS)
        .map((same) => ({ answer: same[0]!, count: same.length }));
      return { asked: misses[0]!, count: all.length, wrong: misses.length, wrongAnswers };
    })
    .sort((a, b) => b.wrong - a.wrong || a.count - b.count);
}

/** For each game that can do so, the attributes that ask its most missed questions again. */
export const followUpsOf = (missed: readonly Missed[]): { tag: Tag; attributes: Attributes }[] =>
  commonestFirst(missed, ({ asked }) => asked.tag).flatMap((own) => {
    const { tag } = own[0]!.asked;
    const given = own.slice(0, MAX_FOLLOW_UP_QUESTIONS).map(({ asked }) => asked.given);
    const attributes = CATALOG[tag].followUp?.(given);
    return attributes ? { tag, attributes } : [];
  });

export interface QuestionColumn {
  /** `3` for a game's third question, and `2.3` for the third of a lesson's second step. */
  number: string;
  /** The question that most pupils had in this place, if most had the same. */
  prompt: string | undefined;
  /** What each pupil who got this far was asked. */
  cells: Map<Entry, Asked>;
}

/** The questions of the pupils' first tries by their places, since without a seed they differ. */
export function questionColumnsOf(entries: readonly Entry[], localize: Localize): QuestionColumn[] {
  const cells = entries.flatMap((entry) =>
    entry.tries[0]!.played.asked.map((asked) => ({ entry, asked })),
  );
  const placeOf = ({ step, given }: Asked) => [step ?? -1, given.index] as const;
  return commonestFirst(cells, ({ asked }) => placeOf(asked).join())
    .map((column) => ({ column, place: placeOf(column[0]!.asked) }))
    .sort(({ place: a }, { place: b }) => a[0] - b[0] || a[1] - b[1])
    .map(({ column, place }) => {
      const commonest = commonestFirst(column, ({ asked }) => asked.question.prompt)[0]!;
      return {
        number: place
          .flatMap((number) => (number < 0 ? [] : localize.number(number + 1)))
          .join('.'),
        prompt:
          2 * commonest.length > column.length ? commonest[0]!.asked.question.prompt : undefined,
        cells: new Map(column.map(({ entry, asked }) => [entry, asked])),
      };
    });
}
