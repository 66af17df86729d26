import { countBits } from '../bits.js';
import type { Grid } from '../grid.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

/** The forcing chains that a trial stands in for are rated from here up. */
export const TRIAL_RATING = 7.5;

/** Where logic runs out: the solver's digit for the cell that has fewest candidates. */
export function trial(board: Board, solution: Readonly<Grid>): Deduction {
  const choices = board.notes.map((digits) => countBits(digits) || Infinity);
  const cell = choices.indexOf(Math.min(...choices));
  const found = { cell, value: solution[cell]! };
  return {
    technique: 'trial',
    placements: [found],
    candidates: [found],
    needsGone: () => false,
  };
}
