import { reaches, roundScore } from '../../kit/kernel/grading.js';

/** How a learner stands. It only ever improves. */
export interface Standing {
  /** The best score, from 0 to 1. */
  score: number | null;
  /** An LMS closes an activity that is complete, so with `retry` one below the mark is not. */
  isComplete: boolean;
  /** `null` until finished work has been held to a pass mark. */
  hasPassed: boolean | null;
}

export const UNGRADED: Standing = { score: null, isComplete: false, hasPassed: null };

/** What a teacher asks of an activity. */
export interface Requirements {
  /** From 0 to 100. */
  passMark: number | null;
  retry: boolean;
  /** On how many days an adaptive game must be practised. */
  days?: number | undefined;
}

/** The better of two standings in each respect. */
export const better = (a: Standing, b: Standing): Standing => ({
  score: a.score === null ? b.score : Math.max(a.score, b.score ?? 0),
  isComplete: a.isComplete || b.isComplete,
  hasPassed: a.hasPassed || (b.hasPassed ?? a.hasPassed),
});

/** What a finish is worth. With no pass mark, the game says whether it was complete. */
export function grade(exact: number | null, isComplete: boolean, asked: Requirements): Standing {
  const { passMark, retry } = asked;
  const score = exact === null ? null : roundScore(exact, passMark);
  if (passMark === null) return { score, isComplete, hasPassed: null };
  const hasPassed = reaches(exact ?? 0, passMark);
  return { score, isComplete: hasPassed || !retry, hasPassed };
}

/** A score out of 100, to two decimals. */
export const outOf100 = (score: number): number => Math.round(score * 10_000) / 100;
