import { countBits, lowest } from '../bits.js';
import type { Grid } from '../grid.js';
import type { Solutions } from '../solver.js';
import { LAYERS, load, PAIRS, position, propagate, UNSOLVED } from './bands.js';
import { COLUMN, ROW, WITHOUT_PEERS } from './tables.js';

const saved = new Int32Array(81 * PAIRS);

function chooseGuess(): number {
  let best = -1,
    bestScore = -1;
  for (let band = 0; band < 3; band++) {
    const unsolved = position[UNSOLVED + band]!;
    for (let cells = position[PAIRS + band]!; cells; cells &= cells - 1) {
      const cell = lowest(cells);
      const column = COLUMN << (cell % 9);
      const score =
        countBits(unsolved & ~WITHOUT_PEERS[cell]!) +
        countBits(
          (position[UNSOLVED + ((band + 1) % 3)]! & column) |
            ((position[UNSOLVED + ((band + 2) % 3)]! & column) << 1),
        );
      if (score > bestScore) {
        bestScore = score;
        best = band * 32 + cell;
      }
    }
  }
  if (best >= 0) {
    let layer = (best >> 5) * 9;
    while (!(position[layer]! & (1 << (best & 31)))) layer++;
    return layer * 32 + (best & 31);
  }
  let fewest = 10;
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let shift = 0; shift < 27; shift += 9) {
      const cells = position[layer]! & (ROW << shift);
      const count = countBits(cells);
      if (count > 1 && count < fewest) {
        fewest = count;
        best = layer * 32 + lowest(cells);
      }
    }
  }
  return best;
}

function readGrid(): Grid {
  const grid = new Array<number>(81);
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let cells = position[layer]!; cells; cells &= cells - 1) {
      grid[27 * ((layer / 9) | 0) + lowest(cells)] = (layer % 9) + 1;
    }
  }
  return grid;
}

export function searchBands(grid: readonly number[], limit: number): Solutions {
  const found: Solutions = { count: 0, first: null };
  load(grid);
  search(found, limit, 0, (1 << LAYERS) - 1);
  return found;
}

function search(found: Solutions, limit: number, at: number, changed: number): void {
  while (propagate(changed)) {
    if (!(position[UNSOLVED]! | position[UNSOLVED + 1]! | position[UNSOLVED + 2]!)) {
      found.count++;
      found.first ??= readGrid();
      return;
    }
    const guess = chooseGuess();
    const layer = guess >> 5,
      cell = guess & 31;
    changed = 1 << layer;
    for (let i = 0; i < PAIRS; i++) saved[at + i] = position[i]!;
    position[layer]! &= WITHOUT_PEERS[cell]!;
    search(found, limit, at + PAIRS, changed);
    if (found.count >= limit) return;
    for (let i = 0; i < PAIRS; i++) position[i] = saved[at + i]!;
    position[layer]! ^= 1 << cell;
  }
}
