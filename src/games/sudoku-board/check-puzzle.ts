import { Problem } from '../../core/problem.js';
import { shapeOf, sizeOf, type Grid } from './grid.js';
import { messages } from './messages.js';
import { solutions } from './solver.js';

const CLASHES = [
  messages.puzzleClashInRow,
  messages.puzzleClashInColumn,
  messages.puzzleClashInBox,
];

/** The puzzle's one solution. Throws a problem if its givens clash, or it has none or several. */
export function checkPuzzle(grid: readonly number[]): Grid {
  const { size, units } = shapeOf(sizeOf(grid));
  units.forEach((cells, unit) => {
    const values = cells.map((cell) => grid[cell]);
    const digit = values.find((value, i) => value && values.indexOf(value) < i);
    const clash = CLASHES[Math.floor(unit / size)]!;
    if (digit) throw new Problem([clash, { digit, number: (unit % size) + 1 }]);
  });
  const { count, first } = solutions(grid, 2);
  if (!first) throw new Problem([messages.puzzleNoSolution]);
  if (count > 1) throw new Problem([messages.puzzleManySolutions]);
  return first;
}
