// Where a box and a line cross: a digit that one confines to the crossing leaves the rest of the other.
import { countBits } from '../bits.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

function* confined(board: Board, technique: 'pointing' | 'claiming'): Generator<Deduction> {
  for (let unit = 0; unit < board.blanks.length; unit++) {
    const isBox = Math.floor(unit / board.shape.size) === 2;
    if (isBox !== (technique === 'pointing')) continue;
    for (const digit of board.digits) {
      const places = board.places[unit]![digit]!;
      const other = places ? board.crossingAt(unit, places) : undefined;
      if (other === undefined) continue;
      if (countBits(board.places[other]![digit]!) === countBits(places)) continue;
      const cells = board.cellsAt(unit, places);
      const outside = board.cellsFor(other, digit).filter((cell) => !cells.includes(cell));
      yield {
        technique,
        eliminations: board.candidatesIn(outside, 1 << digit),
        candidates: board.candidatesIn(cells, 1 << digit),
        units: [unit, other],
        needsGone: ({ cell, value }) =>
          value === digit && board.isIn(unit, cell) && !cells.includes(cell),
      };
    }
  }
}

/** A box confines a digit to one line. */
export const pointing = (board: Board) => confined(board, 'pointing');

/** A line or a diagonal confines a digit to one box. */
export const claiming = (board: Board) => confined(board, 'claiming');
