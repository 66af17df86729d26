import { countBits, lowest } from '../bits.js';
import { conflicts, shapeOf, sizeOf } from '../grid.js';
import type { Solutions } from '../solver.js';

/** Plain backtracking with hidden singles, which is enough for sizes 4 and 6. */
export function searchSmall(givens: readonly number[], limit: number): Solutions {
  const { size, units, peers } = shapeOf(sizeOf(givens));
  const allDigits = (2 << size) - 2;
  const grid = [...givens];
  const found: Solutions = { count: 0, first: null };

  function digitsFor(cell: number): number {
    if (grid[cell]) return 1 << grid[cell];
    let digits = allDigits;
    for (const peer of peers[cell]!) digits &= ~(1 << grid[peer]!);
    return digits;
  }

  /** The blank with the fewest digits to try, and those digits. There are none at a dead end. */
  function narrowest(): [cell: number, digits: number] {
    const open = grid.map((_, cell) => digitsFor(cell));
    let best: [number, number] = [grid.indexOf(0), allDigits];
    for (const cells of units) {
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        twice |= once & open[cell]!;
        once |= open[cell]!;
      }
      if (once !== allDigits) return [best[0], 0];
      for (const cell of cells) {
        const digits = open[cell]! & ~twice || open[cell]!;
        if (!grid[cell] && countBits(digits) < countBits(best[1])) best = [cell, digits];
      }
    }
    return best;
  }

  function search(): void {
    if (!grid.includes(0)) {
      found.count++;
      found.first ??= [...grid];
      return;
    }
    const [cell, digits] = narrowest();
    for (let left = digits; left && found.count < limit; left &= left - 1) {
      grid[cell] = lowest(left);
      search();
    }
    grid[cell] = 0;
  }

  if (!conflicts(grid).length) search();
  return found;
}
