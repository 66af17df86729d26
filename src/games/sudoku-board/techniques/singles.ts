// The steps that place a digit.
import { countBits, isSingle, lowest } from '../bits.js';
import type { Grid } from '../grid.js';
import type { Board } from './board.js';
import type { Candidate, Deduction } from './step.js';

/** The digit goes in this cell because it has nowhere else to go in the unit. */
export const onlyPlace = (
  board: Board,
  unit: number,
  found: Candidate,
  rating?: number,
): Deduction => ({
  technique: 'hidden-single',
  rating,
  placements: [found],
  candidates: [found],
  units: [unit],
  needsGone: ({ cell, value }) => value === found.value && board.isIn(unit, cell),
});

/** A unit with one blank. */
export function lastCells(board: Board): Deduction[] {
  const unit = board.blanks.indexOf(1);
  if (unit < 0) return [];
  const [found] = board.candidatesIn(board.shape.units[unit]!);
  return [{ ...onlyPlace(board, unit, found!), technique: 'last-cell' }];
}

/** The digits that have one place in a unit. Boxes come first: the eye finds those more easily. */
export function* hiddenSingles(board: Board): Generator<Deduction> {
  const { size, units } = board.shape;
  for (let i = 0; i < units.length; i++) {
    const unit = (i + 2 * size) % units.length;
    const places = board.places[unit]!;
    for (let value = 1; value <= size; value++) {
      if (!isSingle(places[value]!)) continue;
      const cell = units[unit]![lowest(places[value]!)]!;
      yield onlyPlace(board, unit, { cell, value }, i < size ? 1.2 : 1.5);
    }
  }
}

/** The cells that have one candidate. */
export function* nakedSingles({ notes }: Board): Generator<Deduction> {
  for (let cell = 0; cell < notes.length; cell++) {
    if (!isSingle(notes[cell]!)) continue;
    const placements = [{ cell, value: lowest(notes[cell]!) }];
    const needsGone = (candidate: Candidate) => candidate.cell === cell;
    yield { technique: 'naked-single', placements, candidates: [...placements], needsGone };
  }
}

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
