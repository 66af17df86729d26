import type { Localize } from '../../kit/kernel/localize.js';
import type { Question } from '../../kit/kernel/questions.js';
import type { Standing } from './standing.js';

/** A `tick` is a move that a clock made, and a `load` brings back answers that were given before. */
export type Change = 'move' | 'tick' | 'deal' | 'load' | 'end';

/** A line in a gradebook's report: a question, or the score of a game that asks none. */
export type Answered = {
  /** No other in the activity has it. */
  key: string;
  /** Where it was asked, for a teacher to read: `2.5` is a lesson's second step's fifth question. */
  place: string;
} & (
  | { is: 'question'; question: Question }
  | { is: 'score'; game: string; score: number; isRight: boolean; durationMs: number }
);

/** Work that can be handed in. */
export interface HandInWork {
  record: string;
  /** For a game that is played in runs: what they are compared by. */
  tally?: number | undefined;
}

/** What has a visit's work in it, a game or a lesson, as the gradebook and the hand-in form see it. */
export interface Activity {
  readonly element: ActivityElement;
  /** The best that has been earned since the page opened. */
  readonly standing: Standing;
  readonly isFinished: boolean;
  readonly work: HandInWork | undefined;
  /** Why what is being played now cannot count, if it cannot. */
  readonly notCounted: 'finished before' | 'not the author’s' | undefined;

  /** All that is needed to go on later, in letters, digits and `._-`; none if nothing was played. */
  save(maxLength: number): string | undefined;
  /** Goes on from what `save` gave. The answer is `false` if that cannot be used. */
  load(progress: string): Promise<boolean>;
  /** The first answers so far, in order. */
  questions(localize: Localize): Answered[];
  /** The listener is called once the members above are up to date. */
  watch(listener: (change: Change) => void): void;
}

/** What a game's element and a lesson's have in common. */
export interface ActivityElement extends HTMLElement {
  readonly ready: Promise<void>;
  theme: 'light' | 'dark' | null;
}
