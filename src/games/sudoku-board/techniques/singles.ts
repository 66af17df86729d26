import { isSingle, lowest } from '../bits.js';
import type { Board } from './board.js';
import type { Candidate, Deduction } from './step.js';

/** The digit goes in this cell because it has nowhere else to go in the unit. */
export const onlyPlace = (board: Board, unit: number, found: Candidate): Deduction => ({
  technique: 'hidden-single',
  placements: [found],
  candidates: [found],
  units: [unit],
  needsGone: ({ cell, value }) => value === found.value && board.isIn(unit, cell),
});

/** A unit with one blank. */
export function* lastCells(board: Board): Generator<Deduction> {
  const { units } = board.shape;
  for (let unit = units.length; unit--;) {
    const blanks = board.places[unit]!.reduce((all, places) => all | places);
    if (!isSingle(blanks)) continue;
    const [found] = board.candidatesIn(board.cellsAt(unit, blanks));
    yield { ...onlyPlace(board, unit, found!), technique: 'last-cell' };
  }
}

/** A digit with one place in a unit. Boxes come first: the eye finds those more easily. */
export function* hiddenSingles(board: Board): Generator<Deduction> {
  const { size, units } = board.shape;
  for (let i = 0; i < units.length; i++) {
    const unit = (i + 2 * size) % units.length;
    const value = board.places[unit]!.findIndex(isSingle);
    if (value < 0) continue;
    const cell = board.cellsFor(unit, value)[0]!;
    yield { ...onlyPlace(board, unit, { cell, value }), rating: i < size ? 1.2 : 1.5 };
  }
}

/** A cell with one candidate. */
export function* nakedSingles({ notes }: Board): Generator<Deduction> {
  const cell = notes.findIndex(isSingle);
  if (cell < 0) return;
  const found = { cell, value: lowest(notes[cell]!) };
  yield {
    technique: 'naked-single',
    placements: [found],
    candidates: [found],
    needsGone: (candidate) => candidate.cell === cell,
  };
}
