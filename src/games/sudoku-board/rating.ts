import type { Grid, Shape } from './grid.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The rating at which each difficulty starts, except in classic grids of sizes 4 and 6. */
export const LOWEST_RATING = { easy: 0, medium: 1.5, hard: 2.5, expert: 5 };

/** Techniques do not tell small classic puzzles apart, so their difficulty is their number of givens. */
export const GIVENS = {
  4: { easy: 10, medium: 8, hard: 6, expert: 4 },
  6: { easy: 24, medium: 20, hard: 16, expert: 12 },
};

export const difficultyOfRating = (rating: number): Difficulty =>
  DIFFICULTIES.findLast((difficulty) => rating >= LOWEST_RATING[difficulty])!;

/** A 6 × 6 variant with fewer givens is not easy, however simple its steps. */
const FEWEST_EASY_GIVENS = { withCages: 8, without: 15 };

const countGivens = (givens: Grid) => givens.filter(Boolean).length;

export const isSparse = ({ size, cages }: Shape, givens: Grid): boolean =>
  size === 6 && countGivens(givens) < FEWEST_EASY_GIVENS[cages.length ? 'withCages' : 'without'];

export function difficultyOf(shape: Shape, givens: Grid, rating: number): Difficulty {
  const fewest = shape.isBasic && shape.size < 9 && GIVENS[shape.size as 4 | 6];
  if (fewest) return DIFFICULTIES.find((each) => countGivens(givens) >= fewest[each]) ?? 'expert';
  return difficultyOfRating(Math.max(rating, isSparse(shape, givens) ? LOWEST_RATING.medium : 0));
}
