// Backtracking for 9 × 9: draw the quick conclusions, guess a candidate, then go on without it.
import { countBits, lowest, members } from '../bits.js';
import type { Grid } from '../grid.js';
import type { Solutions } from '../solver.js';
import { bands, load, propagate } from './bands.js';
import { tables } from './tables.js';

const { position, LAYERS, UNSOLVED, PAIRS } = bands;
const { COLUMN, UNITS, WITHOUT_PEERS } = tables;

/** The position before each guess that is still open. Every guess solves a cell, so 81 will do. */
const saved = new Int32Array(81 * PAIRS);

function save(depth: number): void {
  for (let i = 0; i < PAIRS; i++) saved[depth * PAIRS + i] = position[i]!;
}

function restore(depth: number): void {
  for (let i = 0; i < PAIRS; i++) position[i] = saved[depth * PAIRS + i]!;
}

/** A search seldom needs more guesses than this from one solution to the next. */
const QUICK_PATIENCE = 1000;
const CAREFUL_PATIENCE = 30;
let isCareful = false;
let patience = 0;
let guesses = 0;
/** For each layer, how often looking ahead has met a contradiction in it. */
const blame = new Int32Array(LAYERS);

/** A candidate as one number. */
const guessAt = (layer: number, cell: number) => (layer << 5) | cell;
const NO_GUESS = -1;

/** A candidate of the two-candidate cell with the most unsolved peers, where most will follow. */
function guessInPair(): number {
  let best = NO_GUESS;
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
  if (best === NO_GUESS) return best;
  // Move from the band's first layer to the first that has this cell.
  while (!(position[best >> 5]! & (1 << (best & 31)))) best += guessAt(1, 0);
  return best;
}

/** A place for a digit that has few in a row or box, and has often been to blame. */
function guessInUnit(): number {
  let best = NO_GUESS;
  let bestScore = 0;
  for (let layer = 0; layer < LAYERS; layer++) {
    for (let unit = 0; unit < UNITS.length; unit++) {
      const cells = position[layer]! & UNITS[unit]!;
      const count = countBits(cells);
      const score = (blame[layer]! + 1) / count;
      if (count < 2 || score <= bestScore) continue;
      bestScore = score;
      best = guessAt(layer, lowest(cells));
    }
  }
  return best;
}

/** Looks ahead for a guess that fails at once, among digits with two places in a row or box. */
function doomedGuess(depth: number): number {
  for (let layer = 0; layer < LAYERS; layer++) {
    for (const unit of UNITS) {
      const places = position[layer]! & unit;
      if (countBits(places) !== 2) continue;
      for (const cell of members(places)) {
        position[layer]! &= WITHOUT_PEERS[cell]!;
        const survives = propagate(1 << layer);
        restore(depth);
        if (survives) continue;
        blame[layer]!++;
        return guessAt(layer, cell);
      }
    }
  }
  return NO_GUESS;
}

function chooseGuess(depth: number): number {
  guesses++;
  const guess = isCareful ? doomedGuess(depth) : guessInPair();
  return guess === NO_GUESS ? guessInUnit() : guess;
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
      guesses = 0;
      found.first ??= solvedGrid();
      return;
    }
    save(depth);
    const guess = chooseGuess(depth);
    const layer = guess >> 5;
    const cell = guess & 31;
    changed = 1 << layer;

    position[layer]! &= WITHOUT_PEERS[cell]!;
    search(found, limit, depth + 1, changed);
    if (found.count >= limit || guesses > patience) return;
    restore(depth);
    position[layer]! ^= 1 << cell;
  }
}

/** Nothing, if it runs out of patience. */
function attempt(grid: readonly number[], limit: number, allowance: number): Solutions | undefined {
  const found: Solutions = { count: 0, first: null };
  patience = allowance;
  guesses = 0;
  load(grid);
  search(found, limit, 0, (1 << LAYERS) - 1);
  return guesses > patience ? undefined : found;
}

const transposed = (grid: readonly number[]): Grid =>
  grid.map((_, cell) => grid[9 * (cell % 9) + Math.floor(cell / 9)]!);

/**
 * A sparse grid can hide a contradiction among a few digits, and every guess elsewhere doubles the
 * time to find it. So a search that drags on begins again, with a slower way of choosing that seeks
 * it out. That way sees rows but not columns, so it looks at the grid both ways up in turn.
 */
export function searchBands(grid: readonly number[], limit: number): Solutions {
  isCareful = false;
  blame.fill(0);
  let found = attempt(grid, limit, QUICK_PATIENCE);
  isCareful = true;
  for (let allowance = CAREFUL_PATIENCE; !found; allowance *= 2) {
    found = attempt(transposed(grid), limit, allowance);
    if (found?.first) found.first = transposed(found.first);
    found ??= attempt(grid, limit, allowance);
  }
  return found;
}
