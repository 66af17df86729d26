import type { Result } from '../../core/game.js';
import type { Standing } from './dialects.js';

/** Allows for binary fractions: 100 × 0.29 falls just short of 29. */
const TOLERANCE = 1e-9;

/** The better of two standings in each respect. */
export const better = (a: Standing, b: Standing): Standing => ({
  score: a.score === null ? b.score : Math.max(a.score, b.score ?? 0),
  isComplete: a.isComplete || b.isComplete,
  hasPassed: a.hasPassed || (b.hasPassed ?? a.hasPassed),
});

/** What one finished game is worth. */
export function grade(tag: string, { score, success }: Result, passMark: number | null): Standing {
  if (passMark !== null)
    return { score, isComplete: true, hasPassed: 100 * score! + TOLERANCE >= passMark };
  // Avoid Primes can be lost to the dice, however well it is played.
  return { score, isComplete: success || tag === 'avoid-primes', hasPassed: null };
}
