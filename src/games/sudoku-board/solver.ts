import type { Work } from '../../kit/rules.js';
import { shapeOf, type Grid, type Shape } from './grid.js';
import { lazyVariants } from './lazy.js';
import type { Puzzle } from './puzzle.js';
import { searchBands } from './solver/search.js';
import { searchSmall } from './solver/small.js';

export interface Solutions {
  count: number;
  first: Grid | null;
  /** Set if the search reached its bound, so that there may be solutions that it did not count. */
  gaveUp?: true;
}

/** Counts the solutions of a classic grid up to 9 × 9, stopping at `limit`, and keeps the first. */
export const solutions = (grid: readonly number[], limit: number): Solutions =>
  (grid.length === 81 ? searchBands : searchSmall)(grid, limit);

/** The same in any shape, in slices and within a bound. */
export function* solvingIn(shape: Shape, grid: readonly number[], limit: number): Work<Solutions> {
  if (shape.isBasic) return solutions(grid, limit);
  return yield* lazyVariants.get().searching(shape, grid, { limit });
}

export const solving = (puzzle: Puzzle, limit: number): Work<Solutions> =>
  solvingIn(shapeOf(puzzle), puzzle.givens, limit);
