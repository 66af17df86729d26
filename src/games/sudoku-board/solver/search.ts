// Backtracking for 9 × 9: draw the quick conclusions, guess a candidate, then go on without it.
import { countBits, lowest } from '../bits.js';
import type { Grid } from '../grid.js';
import type { Solutions } from '../solver.js';
import { bands, load, propagate } from './bands.js';
import { tables } from './tables.js';

const { position, LAYERS, UNSOLVED, PAIRS } = bands;
const { COLUMN, ROW, WITHOUT_PEERS } = tables;

/** The position before each guess that is still open. Every guess solves a cell, so 81 will do. */
const saved = new Int32Array(81 * PAIRS);

/** A candidate as one number. */
const guessAt = (layer: number, cell: number) => (layer << 5) | cell;

/** A candidate of the two-candidate cell with the most unsolved peers, where most will follow. */
function guessInPair(): number {
  let best = -1;
  let mostPeers = -1;
  for (let band = 0; band < 3; band++) {
    const here = position[UNSOLVED + band]!;
    const next = position[UNSOLVED + ((band + 1) % 3)]!;
    const last = position[UNSOLVED + ((band + 2) % 3)]!;
    for (let cells = position[PAIRS + band]!; cells; cells &= cells - 1) {
      const cell = lowest(cells);
      const column = COLUMN << (cell % 9);
      const peers =
        countBits(here & ~WITHOUT_PEERS[cell]!) +
        countBits((next & column) | ((last & column) << 1));
      if (peers <= mostPeers) continue;
      mostPeers = peers;
      best = guessAt(9 * band, cell);
    }
  }
  if (best < 0) return best;
  while (!(position[best >> 5]! & (1 << (best & 31)))) best += guessAt(1, 0);
  return best;
}

/**
 * A place for the digit with the fewest places in a row. Sparse grids have no two-candidate cell,
 * and guessing by cells alone can take seconds to find that such a grid has no solution.
 */
function guessInRow(): number {
  let best = -1;
  let fewest = 10;
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let shift = 0; shift < 27; shift += 9) {
      const cells = position[layer]! & (ROW << shift);
      const count = countBits(cells);
      if (count < 2 || count >= fewest) continue;
      fewest = count;
      best = guessAt(layer, lowest(cells));
    }
  }
  return best;
}

function solvedGrid(): Grid {
  const grid = new Array<number>(81);
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let cells = position[layer]!; cells; cells &= cells - 1) {
      grid[27 * Math.floor(layer / 9) + lowest(cells)] = (layer % 9) + 1;
    }
  }
  return grid;
}

function search(found: Solutions, limit: number, depth: number, changed: number): void {
  while (propagate(changed)) {
    if (!(position[UNSOLVED]! | position[UNSOLVED + 1]! | position[UNSOLVED + 2]!)) {
      found.count++;
      found.first ??= solvedGrid();
      return;
    }
    let guess = guessInPair();
    if (guess < 0) guess = guessInRow();
    const layer = guess >> 5;
    const cell = guess & 31;
    changed = 1 << layer;

    for (let i = 0; i < PAIRS; i++) saved[depth * PAIRS + i] = position[i]!;
    position[layer]! &= WITHOUT_PEERS[cell]!;
    search(found, limit, depth + 1, changed);
    if (found.count >= limit) return;
    for (let i = 0; i < PAIRS; i++) position[i] = saved[depth * PAIRS + i]!;
    position[layer]! ^= 1 << cell;
  }
}

export function searchBands(grid: readonly number[], limit: number): Solutions {
  const found: Solutions = { count: 0, first: null };
  load(grid);
  search(found, limit, 0, (1 << LAYERS) - 1);
  return found;
}
