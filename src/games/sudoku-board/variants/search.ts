// The solver for any shape: deduce, guess, and go back when a rule breaks.
import type { Random, Work } from '../../../kit/rules.js';
import { countBits, lowest, members } from '../bits.js';
import type { Shape } from '../grid.js';
import type { Solutions } from '../solver.js';
import { Propagator } from './propagator.js';
import { allRules, quickRules } from './rulebook.js';

export interface SearchOptions {
  /** Stop at this many solutions. */
  limit: number;
  /** Makes it a short search, which gives up after this many guesses. */
  mostGuesses?: number;
  /** Try digits in random order, rather than the lowest first. */
  random?: Random;
}

/** The effort at which every search gives up, some seconds in, and that between two pauses. */
const MOST_EFFORT = 400_000_000;
const SLICE_EFFORT = 50_000;

/** The unsettled cell with the fewest digits for its blame, or −1. */
function cellToGuess({ open, blame }: Propagator): number {
  let best = -1;
  let bestScore = 0;
  for (let cell = 0; cell < open.length; cell++) {
    const digits = open[cell]!;
    if (!(digits & (digits - 1))) continue;
    const score = blame[cell]! / countBits(digits);
    if (score <= bestScore) continue;
    best = cell;
    bestScore = score;
  }
  return best;
}

export function* searching(
  shape: Shape,
  givens: readonly number[],
  { limit, mostGuesses = Infinity, random }: SearchOptions,
): Work<Solutions> {
  const propagator = new Propagator(shape, (mostGuesses < Infinity ? quickRules : allRules)(shape));
  const { open } = propagator;
  const found: Solutions = { count: 0, first: null };
  /** The guesses in force, each with the position from before it. */
  const guesses: { cell: number; digit: number; before: Int32Array }[] = [];
  let depth = 0;
  let made = 0;
  let pauseAt = SLICE_EFFORT;

  givens.forEach((digit, cell) => digit && propagator.keep(cell, 1 << digit));
  for (;;) {
    if (propagator.effort > pauseAt) {
      pauseAt = propagator.effort + SLICE_EFFORT;
      yield;
    }
    if (propagator.propagate()) {
      const cell = cellToGuess(propagator);
      if (cell >= 0) {
        if (++made > mostGuesses || propagator.effort > MOST_EFFORT)
          return { ...found, gaveUp: true };
        const guess = (guesses[depth++] ??= { cell, digit: 0, before: open.slice() });
        guess.cell = cell;
        guess.digit = random ? random.pick(members(open[cell]!)) : lowest(open[cell]!);
        guess.before.set(open);
        propagator.keep(cell, 1 << guess.digit);
        continue;
      }
      found.first ??= [...open].map(lowest);
      if (++found.count >= limit) return found;
    }
    if (!depth) return found;
    const { cell, digit, before } = guesses[--depth]!;
    open.set(before);
    propagator.keep(cell, ~(1 << digit));
  }
}
