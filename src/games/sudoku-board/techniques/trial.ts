import { countBits } from '../bits.js';
import { solutions } from '../solver.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

/** The forcing chains that a trial stands in for are rated from here up. */
export const TRIAL_RATING = 7.5;

/** Where logic runs out: the solver tries the digits of the cell that has fewest. */
export function trial(board: Board): Deduction {
  const choices = board.notes.map((digits) => countBits(digits) || Infinity);
  const cell = choices.indexOf(Math.min(...choices));
  const found = { cell, value: solutions(board.grid, 1).first![cell]! };
  return {
    technique: 'trial',
    placements: [found],
    candidates: [found],
    needsGone: () => false,
  };
}
