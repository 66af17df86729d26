// Where a box and a line cross: a digit that one confines to the crossing leaves the rest of the other.
import { countBits, lowest } from '../bits.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

function* confined(
  board: Board,
  from: number,
  to: number,
  technique: 'pointing' | 'claiming',
): Generator<Deduction> {
  for (let unit = from; unit < to; unit++) {
    for (const digit of board.digits) {
      const places = board.places[unit]![digit]!;
      const others = board.unitsAround(unit, places) ^ (1 << unit);
      if (!places || !others) continue;
      const other = lowest(others);
      if (countBits(board.places[other]![digit]!) === countBits(places)) continue;
      const cells = board.cellsAt(unit, places);
      const outside = board.cellsFor(other, digit).filter((cell) => !cells.includes(cell));
      yield {
        technique,
        eliminations: board.candidatesIn(outside, 1 << digit),
        candidates: board.candidatesIn(cells, 1 << digit),
        units: [unit, other],
        needsGone: ({ cell, value }) =>
          value === digit && board.isIn(unit, cell) && !board.isIn(other, cell),
      };
    }
  }
}

/** A box confines a digit to one line. */
export const pointing = (board: Board) =>
  confined(board, 2 * board.shape.size, 3 * board.shape.size, 'pointing');

/** A line confines a digit to one box. */
export const claiming = (board: Board) => confined(board, 0, 2 * board.shape.size, 'claiming');
