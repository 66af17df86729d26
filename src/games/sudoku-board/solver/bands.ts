// The position that the 9 × 9 search works on, and what follows from it without guessing.
// There is one position, reused, so that searching allocates nothing.
import { tables } from './tables.js';

// Engines compile a module's own constants into its code, but fetch imported and exported names at
// every use. Keeping to the first kind makes this file a quarter faster.
const { BAND, ROW, CLAIMED_COLUMNS, LONE_CELL, TRIADS, USABLE_CELLS, WITHOUT_PEERS } = tables;
const lowest = (bits: number) => 31 - Math.clz32(bits & -bits);

/** Layer 9 × band + digit holds the cells of that band where that digit (from 0) may go. */
const LAYERS = 27;
/** After the layers come each band's unsolved cells, then its cells with just two candidates. */
const UNSOLVED = 27;
const PAIRS = 30;
const position = new Int32Array(33);

export const bands = { position, LAYERS, UNSOLVED, PAIRS };

/** Starts from the givens. Two that clash leave a row empty, which `propagate` finds. */
export function load(grid: readonly number[]): void {
  position.fill(BAND);
  for (let band = 0; band < 3; band++) {
    for (let cell = 0; cell < 27; cell++) {
      const value = grid[27 * band + cell]!;
      if (value) position[9 * band + value - 1]! &= WITHOUT_PEERS[cell]!;
    }
  }
}

// Below, `changed` is a set of layers still to be looked at, one bit each.

/** Takes cells out of a layer. Returns the layer's bit if it changed, without a costly branch. */
function remove(layer: number, cells: number): number {
  const hit = position[layer]! & cells;
  position[layer]! ^= hit;
  return (-hit >>> 31) << layer;
}

/** Applies locked candidates and hidden singles until nothing changes. False on a contradiction. */
function settleLayers(changed: number): boolean {
  while (changed) {
    const layer = lowest(changed);
    let cells = position[layer]!;
    const triads =
      TRIADS[cells & ROW]! | (TRIADS[(cells >> 9) & ROW]! << 3) | (TRIADS[cells >> 18]! << 6);
    cells &= USABLE_CELLS[triads]!;
    if (!cells) return false;
    const top = cells & ROW;
    const middle = (cells >> 9) & ROW;
    const bottom = cells >> 18;

    // A column that a box needs for this digit is closed to it in the other two bands.
    const claimed = CLAIMED_COLUMNS[top | middle | bottom]!;
    changed |= remove((layer + 9) % LAYERS, claimed) | remove((layer + 18) % LAYERS, claimed);

    // A cell that a row needs for this digit is closed to the others.
    const band = (layer / 9) | 0;
    const needed = LONE_CELL[top]! | (LONE_CELL[middle]! << 9) | (LONE_CELL[bottom]! << 18);
    const solved = needed & position[UNSOLVED + band]!;
    if (solved) {
      position[UNSOLVED + band]! ^= solved;
      for (let other = 9 * band; other < 9 * band + 9; other++) changed |= remove(other, solved);
    }
    // That took them from this layer too, which keeps them.
    position[layer] = cells;
    changed &= ~(1 << layer);
  }
  return true;
}

/** Draws every quick conclusion from the changed layers. False on a contradiction. */
export function propagate(changed: number): boolean {
  while (changed) {
    if (!settleLayers(changed)) return false;
    changed = 0;
    for (let band = 0; band < 3; band++) {
      // Counts the candidates of all 27 cells at once, as far as three.
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let layer = 9 * band; layer < 9 * band + 9; layer++) {
        const cells = position[layer]!;
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once !== BAND) return false;
      position[PAIRS + band] = twice & ~thrice;

      const nakedSingles = position[UNSOLVED + band]! & ~twice;
      if (!nakedSingles) continue;
      for (let layer = 9 * band; layer < 9 * band + 9; layer++) {
        for (let cells = position[layer]! & nakedSingles; cells; cells &= cells - 1) {
          position[layer]! &= WITHOUT_PEERS[lowest(cells)]!;
          changed |= 1 << layer;
        }
      }
    }
  }
  return true;
}
