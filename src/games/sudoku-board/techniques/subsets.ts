// Some cells of a unit and as many digits that are bound to each other.
import { countBits, members } from '../bits.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

export type SetSize = 2 | 3 | 4;

const SET_NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' } as const;

/**
 * Every way to choose `size` of these sets that have only `size` members between them, as the set
 * of their indexes and the set of those members. Subsets and fish are all this one search.
 */
export function lockedSets(sets: readonly number[], size: number): [number, number][] {
  const found: [number, number][] = [];
  function extend(from: number, chosen: number, union: number, left: number): void {
    for (let i = from; i <= sets.length - left; i++) {
      const joined = union | sets[i]!;
      if (!sets[i] || countBits(joined) > size) continue;
      if (left > 1) extend(i + 1, chosen | (1 << i), joined, left - 1);
      else found.push([chosen | (1 << i), joined]);
    }
  }
  extend(0, 0, 0, size);
  return found;
}

/** Cells with only as many digits between them: those digits leave the unit's other cells. */
export function* nakedSets(board: Board, size: SetSize): Generator<Deduction> {
  for (let unit = 0; unit < board.blanks.length; unit++) {
    // With fewer blanks, the other ones are a smaller hidden set, which an easier rung finds.
    if (board.blanks[unit]! < 2 * size) continue;
    const all = board.shape.units[unit]!;
    const notes = all.map((cell) => board.notes[cell]!);
    for (const [places, digits] of lockedSets(notes, size)) {
      const cells = board.cellsAt(unit, places);
      const eliminations = board.candidatesIn(
        all.filter((cell) => !cells.includes(cell)),
        digits,
      );
      if (!eliminations.length) continue;
      yield {
        technique: `naked-${SET_NAMES[size]}`,
        eliminations,
        candidates: board.candidatesIn(cells),
        units: [unit],
        needsGone: ({ cell, value }) => cells.includes(cell) && !members(digits).includes(value),
      };
    }
  }
}

/** Digits with only as many places between them: every other digit leaves those cells. */
export function* hiddenSets(board: Board, size: SetSize): Generator<Deduction> {
  for (let unit = 0; unit < board.blanks.length; unit++) {
    if (board.blanks[unit]! <= size) continue;
    for (const [digits, places] of lockedSets(board.places[unit]!, size)) {
      const cells = board.cellsAt(unit, places);
      const eliminations = board.candidatesIn(cells, ~digits);
      if (!eliminations.length) continue;
      yield {
        technique: `hidden-${SET_NAMES[size]}`,
        eliminations,
        candidates: board.candidatesIn(cells, digits),
        units: [unit],
        needsGone: ({ cell, value }) =>
          members(digits).includes(value) && board.isIn(unit, cell) && !cells.includes(cell),
      };
    }
  }
}
