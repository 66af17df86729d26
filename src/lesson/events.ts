// What a lesson tells its page.
import type { Result } from '../kit/kernel/game.js';
import type { Problem } from '../kit/kernel/problem.js';
import type { Phrase } from '../kit/kernel/text.js';
import { LESSON_TAG } from './plan.js';

export interface LessonEventMap {
  'lesson-step': CustomEvent<{ step: number }>;
  'lesson-end': CustomEvent<{ result: Result; durationMs: number; record: string }>;
}

interface Lesson extends EventTarget {
  readonly result: Result | null;
  readonly durationMs: number;
  save(): string | null;
}

/** Sends a lesson's events, and tells of no ending or error twice. */
export class LessonEvents {
  readonly #lesson: Lesson;
  readonly #word: (phrase: Phrase) => string;
  #knownResult: Result | null = null;
  #knownError: string | undefined;

  constructor(lesson: Lesson, word: (phrase: Phrase) => string) {
    this.#lesson = lesson;
    this.#word = word;
  }

  tellOfStep(step: number): void {
    this.#send('lesson-step', { step });
  }

  /** For the page that keeps the lesson, such as a SCORM package's. It does not bubble. */
  tellOfChange(isByClock = false): void {
    this.#send('lesson-change', { isByClock }, false);
  }

  /** Tells of a first result, or a better one. */
  tellOfEnd(): void {
    const { result, durationMs } = this.#lesson;
    const before = this.#knownResult;
    this.#knownResult = result;
    if (result && (!before || result.score! > before.score! || result.success > before.success))
      this.#send('lesson-end', { result, durationMs, record: this.#lesson.save() });
  }

  /** A result that was loaded, and not just earned, is no news. */
  takeResultAsKnown(): void {
    this.#knownResult = this.#lesson.result;
  }

  tellOfError({ phrase, attribute }: Problem): void {
    const message = this.#word(phrase);
    this.#send('game-error', { game: LESSON_TAG, message, ...(attribute && { attribute }) });
  }

  /** Tells of the error that is being shown, unless it was the last time too. */
  tellOfShownError(problem: Problem | undefined): void {
    const isNew = problem && problem.message !== this.#knownError;
    this.#knownError = problem?.message;
    if (isNew) this.tellOfError(problem);
  }

  #send(type: string, detail: object, bubbles = true): void {
    this.#lesson.dispatchEvent(new CustomEvent(type, { detail, bubbles, composed: bubbles }));
  }
}
