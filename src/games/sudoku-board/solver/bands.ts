// The position that the 9 × 9 search works on, and what follows from it without guessing.
// There is one position, reused, so that searching allocates nothing.
import { lowest } from '../bits.js';
import {
  BAND,
  CLAIMED_COLUMNS,
  COLUMN,
  LONE_CELL,
  ROW,
  TRIADS,
  USABLE_CELLS,
  WITHOUT_PEERS,
} from './tables.js';

/** Layer 9 × band + digit holds the cells of that band where that digit (from 0) may go. */
export const LAYERS = 27;
/** After the layers come each band's unsolved cells, then its cells with just two candidates. */
export const UNSOLVED = 27;
export const PAIRS = 30;
export const position = new Int32Array(33);

/** Sets up the givens. */
export function load(grid: readonly number[]): void {
  position.fill(BAND);
  for (let band = 0; band < 3; band++) {
    for (let cell = 0; cell < 27; cell++) {
      const value = grid[27 * band + cell]!;
      if (value) position[9 * band + value - 1]! &= WITHOUT_PEERS[cell]!;
    }
  }
}

/** Draws every quick conclusion from the set of changed layers. False on a contradiction. */
export function propagate(changed: number): boolean {
  while (changed) {
    while (changed) {
      const layer = lowest(changed);
      let cells = position[layer]!;
      cells &=
        USABLE_CELLS[
          TRIADS[cells & ROW]! | (TRIADS[(cells >> 9) & ROW]! << 3) | (TRIADS[cells >> 18]! << 6)
        ]!;
      if (!cells) return false;
      position[layer] = cells;

      const claimed = CLAIMED_COLUMNS[(cells | (cells >> 9) | (cells >> 18)) & ROW]!;
      changed |= remove((layer + 9) % LAYERS, claimed) | remove((layer + 18) % LAYERS, claimed);

      const band = (layer / 9) | 0;
      const solved =
        position[UNSOLVED + band]! &
        (LONE_CELL[cells & ROW]! |
          (LONE_CELL[(cells >> 9) & ROW]! << 9) |
          (LONE_CELL[cells >> 18]! << 18));
      if (solved) {
        position[UNSOLVED + band]! ^= solved;
        for (let other = 9 * band; other < 9 * band + 9; other++) changed |= remove(other, solved);
        position[layer] = cells;
      }
      changed &= ~(1 << layer);
    }
    for (let band = 0; band < 3; band++) {
      let once = 0,
        twice = 0,
        thrice = 0;
      for (let layer = 9 * band; layer < 9 * band + 9; layer++) {
        const cells = position[layer]!;
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once !== BAND) return false;
      position[PAIRS + band] = twice & ~thrice;
      const singles = position[UNSOLVED + band]! & ~twice;
      if (!singles) continue;
      for (let layer = 9 * band; layer < 9 * band + 9; layer++) {
        for (let cells = position[layer]! & singles; cells; cells &= cells - 1) {
          position[layer]! &= WITHOUT_PEERS[lowest(cells)]!;
          changed |= 1 << layer;
        }
      }
    }
  }
  return true;
}

function remove(layer: number, cells: number): number {
  const hit = position[layer]! & cells;
  position[layer]! ^= hit;
  return (-hit >>> 31) << layer;
}
export { COLUMN };
