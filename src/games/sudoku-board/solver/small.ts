import { countBits, members } from '../bits.js';
import { conflicts, shapeOf, sizeOf } from '../grid.js';
import type { Solutions } from '../solver.js';

/** Plain backtracking from the cell with the fewest choices, which is enough for sizes 4 and 6. */
export function searchSmall(givens: readonly number[], limit: number): Solutions {
  const { size, peers } = shapeOf(sizeOf(givens));
  const grid = [...givens];
  const found: Solutions = { count: 0, first: null };

  function search(): void {
    let best = -1;
    let choices = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell]) continue;
      let digits = (2 << size) - 2;
      for (const peer of peers[cell]!) digits &= ~(1 << grid[peer]!);
      if (best < 0 || countBits(digits) < countBits(choices)) [best, choices] = [cell, digits];
    }
    if (best < 0) {
      found.count++;
      found.first ??= [...grid];
      return;
    }
    for (const digit of members(choices)) {
      grid[best] = digit;
      if (found.count < limit) search();
    }
    grid[best] = 0;
  }

  if (!conflicts(grid).length) search();
  return found;
}
