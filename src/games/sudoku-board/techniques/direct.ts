import type { Board } from './board.js';
import { onlyPlace } from './singles.js';
import type { Deduction } from './step.js';

/**
 * The patterns that leave a digit one place in a unit of their own kind (box, row or column), each
 * followed by that single. A player needs no notes for these, so the scale rates them low, and
 * only the eliminations that make the single are kept. For a hidden set, that unit is its own.
 */
export function* direct(board: Board, patterns: Iterable<Deduction>): Generator<Deduction[]> {
  for (const pattern of patterns) {
    const { eliminations = [], units = [] } = pattern;
    const kind = Math.floor(units[0]! / board.shape.size);
    for (const { cell, value } of eliminations) {
      const unit = board.isIn(units[0]!, cell) ? units[0]! : board.shape.unitsOf[cell]![kind]!;
      const gone = eliminations.filter(
        (other) => other.value === value && board.isIn(unit, other.cell),
      );
      const left = board
        .cellsFor(unit, value)
        .filter((place) => !gone.some((other) => other.cell === place));
      if (left.length !== 1) continue;
      yield [{ ...pattern, eliminations: gone }, onlyPlace(board, unit, { cell: left[0]!, value })];
    }
  }
}
