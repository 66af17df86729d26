import type { Grid } from './grid.js';
import { searchBands } from './solver/search.js';
import { searchSmall } from './solver/small.js';

export interface Solutions {
  count: number;
  first: Grid | null;
}

/** Counts a grid's solutions, stopping at `limit`, and keeps the first. */
export const solutions = (grid: readonly number[], limit: number): Solutions =>
  (grid.length === 81 ? searchBands : searchSmall)(grid, limit);
