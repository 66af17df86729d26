// What a gradebook's reports say of the work, beside its grade.
import type { GameTypes } from '../../kit/kernel/game.js';
import { reaches, roundScore } from '../../kit/kernel/grading.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Match } from '../../kit/kernel/match.js';
import type { Question } from '../../kit/kernel/questions.js';
import { counts, idOf, type Try } from '../../lesson/tries.js';

/** A question with its first answer, or the score of a game that asks none. */
export type ReportLine = {
  /** No other in the activity has it. */
  key: string;
  /** Where it was asked, for a teacher to read: `2.5` is a lesson's second step's fifth question. */
  place: string;
} & (
  | { is: 'question'; question: Question }
  | { is: 'score'; game: string; score: number; isRight: boolean | null; durationMs: number }
);

/** The best that has been earned in one step of a lesson. */
export interface Objective {
  id: string;
  stage: 'not begun' | 'begun' | 'done';
  score: number;
  /** `null` for a step with no minimum. */
  hasPassed: boolean | null;
}

/** With no mark to go by, only nothing and everything are plainly wrong and right. */
export function isRightScore(score: number, mark: number | null): boolean | null {
  if (score === 0) return false;
  if (mark) return reaches(score, mark);
  return reaches(score, 100) || null;
}

/** The lines of one game, or of one step of a lesson. */
export class ReportWriter {
  /** Empty for a game on its own. */
  readonly #step: string;
  /** The deals that were seen being played with their answers known. */
  readonly #uncounted = new Set<number>();

  constructor(step?: number) {
    this.#step = step === undefined ? '' : `${step + 1}`;
  }

  /** A later try's place says so, since some systems keep only one answer to each id. */
  lineOf(question: Question, tried: Try, index: number): ReportLine {
    const place = [this.#step, index + 1].filter(Boolean).join('.');
    return {
      is: 'question',
      key: `${this.#step}:${idOf(tried)}:${index}`,
      place: tried.deal ? `${place}-try${tried.deal + 1}` : place,
      question,
    };
  }

  /** All that a match has to report so far. `finished` may already hold its own finish. */
  linesOf(
    match: Match<GameTypes>,
    tried: Try,
    { finished, mark, localize }: { finished: number[]; mark: number | null; localize: Localize },
  ): ReportLine[] {
    const { game, saved, result } = match;
    if (!match.isPlayed && !finished.includes(idOf(tried))) return [];
    if (!counts(match, tried, result ? [] : finished)) this.#uncounted.add(idOf(tried));
    if (this.#uncounted.has(idOf(tried))) return [];

    const lines = (game.questions?.answers(match) ?? []).map((answer, index) =>
      this.lineOf(game.questions!.describe(answer, index, saved, localize), tried, index),
    );
    if (lines.length || typeof result?.score !== 'number') return lines;
    return [
      {
        is: 'score',
        key: `${this.#step}:${idOf(tried)}`,
        place: this.#step,
        game: game.tag,
        score: roundScore(result.score, mark),
        isRight: isRightScore(result.score, mark),
        durationMs: saved.timePlayed,
      },
    ];
  }
}
