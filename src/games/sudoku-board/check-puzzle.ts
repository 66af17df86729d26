import { finish, Problem, type Phrase, type Work } from '../../kit/rules.js';
import { breaksSum, shapeOf, type Grid } from './grid.js';
import { messages } from './messages.js';
import type { Puzzle } from './puzzle.js';
import { solving } from './solver.js';

const CLASHES = [
  messages.puzzleClashInRow,
  messages.puzzleClashInColumn,
  messages.puzzleClashInBox,
];

export const cellPhrase = (cell: number, size: number): Phrase => [
  messages.cell,
  {
    row: [messages.row, { number: Math.floor(cell / size) + 1 }],
    column: [messages.column, { number: (cell % size) + 1 }],
  },
];

/** Throws a problem if a given is repeated where it may not be, or breaks its cage's sum. */
function checkGivens(puzzle: Puzzle): void {
  const { givens } = puzzle;
  const { size, units, peers, cages, isJigsaw } = shapeOf(puzzle);
  units.slice(0, (isJigsaw ? 2 : 3) * size).forEach((cells, unit) => {
    const values = cells.map((cell) => givens[cell]);
    const digit = values.find((value, i) => value && values.indexOf(value) < i);
    const clash = CLASHES[Math.floor(unit / size)]!;
    if (digit) throw new Problem([clash, { digit, number: (unit % size) + 1 }]);
  });
  // Regions, diagonals and cages have no numbers that an author would know them by.
  givens.forEach((digit, cell) => {
    const peer = peers[cell]!.find((other) => digit && givens[other] === digit);
    if (peer === undefined) return;
    const cells = { cell: cellPhrase(cell, size), other: cellPhrase(peer, size) };
    throw new Problem([messages.puzzleClash, { digit, ...cells }]);
  });
  for (const cage of cages.filter((cage) => breaksSum(givens, cage))) {
    const cell = cellPhrase(cage.cells[0]!, size);
    throw new Problem([messages.puzzleCageSum, { cell, sum: cage.sum }]);
  }
}

/**
 * A well-formed puzzle's one solution. Throws a problem if its givens clash, it has none or several,
 * or the search reaches its bound.
 */
export function* checkingPuzzle(puzzle: Puzzle): Work<Grid> {
  checkGivens(puzzle);
  const { count, first, gaveUp } = yield* solving(puzzle, 2);
  if (count > 1) throw new Problem([messages.puzzleManySolutions]);
  if (gaveUp) throw new Problem([messages.puzzleGaveUp]);
  if (first) return first;
  const { givens, regions } = puzzle;
  const layout = regions && (yield* solving({ givens: givens.map(() => 0), regions }, 1));
  const isImpossible = layout && !layout.count && !layout.gaveUp;
  throw new Problem([isImpossible ? messages.puzzleLayout : messages.puzzleNoSolution]);
}

/** The same all at once, which suits a page only for a classic grid up to 9 × 9. */
export const checkPuzzle = (puzzle: Puzzle | readonly number[]): Grid =>
  finish(checkingPuzzle('givens' in puzzle ? puzzle : { givens: [...puzzle] }));
