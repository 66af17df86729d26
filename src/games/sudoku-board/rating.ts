import { DIFFICULTIES, type Difficulty } from './difficulty.js';

/** The rating at which each difficulty starts, for 9 × 9. */
export const LOWEST_RATING = { easy: 0, medium: 1.5, hard: 2.5, expert: 5 };

/** Techniques do not tell small puzzles apart, so their difficulty is their number of givens. */
export const GIVENS = {
  4: { easy: 10, medium: 8, hard: 6, expert: 4 },
  6: { easy: 24, medium: 20, hard: 16, expert: 12 },
};

export const difficultyOfRating = (rating: number): Difficulty =>
  DIFFICULTIES.findLast((difficulty) => rating >= LOWEST_RATING[difficulty])!;

export const difficultyOfGivens = (size: 4 | 6, givens: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => givens >= GIVENS[size][difficulty]) ?? 'expert';
