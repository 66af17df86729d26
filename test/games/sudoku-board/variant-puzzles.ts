// Generated variants that several test files share.
import { DIFFICULTIES } from '../../../src/games/sudoku-board/rating.js';
import { generatePuzzle } from '../../../src/games/sudoku-board/rules.js';

export const KINDS = [
  ...['diagonal', 'jigsaw', 'killer'].flatMap((variant) =>
    [6, 9].map((size) => ({ variant, size })),
  ),
  ...[12, 16].map((size) => ({ variant: 'classic', size })),
];

export const ORDERS = KINDS.flatMap((kind) =>
  DIFFICULTIES.map((difficulty) => ({ ...kind, difficulty })),
);

export const nameOf = ({ variant, size, difficulty }) => `${difficulty} ${variant} ${size}`;

const made = new Map();

export function puzzleFor(order, seed = 0) {
  const key = `${nameOf(order)} ${seed}`;
  if (!made.has(key)) made.set(key, generatePuzzle({ ...order, seed }));
  return made.get(key);
}

/** Each position on the way to a full grid, with its hint. */
export function playByHints(grid, hintFor) {
  const turns = [];
  while (grid.includes(0)) {
    const steps = hintFor(grid);
    const [{ cell, value }] = steps.at(-1).placements;
    turns.push({ grid, steps });
    grid = grid.with(cell, value);
  }
  return turns;
}
