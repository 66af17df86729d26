// How a gradebook reaches into a lesson. It may be in another script, so this goes by a shared symbol,
// which no field of a page's own can collide with.
import type { AnyGame } from '../kit/element/hosted.js';
import type { Localize } from '../kit/kernel/localize.js';
import type { Question } from '../kit/kernel/questions.js';
import type { Plan } from './plan.js';
import type { Progress } from './progress.js';
import type { Try } from './tries.js';

export interface LessonQuestion extends Question {
  step: number;
  /** Its place among the questions of its step. */
  index: number;
  /** The deal that asked it. */
  tried: Try;
}

export interface HostedLesson {
  /** There is none in error, or while the loader is fetching a game. */
  readonly plan: Plan | undefined;
  /** These two have an entry for each step. */
  readonly games: (AnyGame | undefined)[];
  readonly progress: Progress[];
  /** The first answers so far, in the order of the steps. A step's list only grows. */
  questions(localize?: Localize): LessonQuestion[];
}

export const HOSTED_LESSON = Symbol.for('game-widgets.hosted-lesson');

export const hostedLesson = (lesson: Element): HostedLesson =>
  Reflect.get(lesson, HOSTED_LESSON) as HostedLesson;
