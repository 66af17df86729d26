// Puzzles and small tools that the tests of the sudoku logic share.
import { generate } from '../../../src/games/sudoku-board/rules.js';

export const toGrid = (text) => [...text].map((symbol) => Number(symbol) || 0);

export const CLASSIC =
  '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
export const CLASSIC_SOLVED =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

export const rowsOf = (cells) => {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => [...cells.slice(row * size, (row + 1) * size)]);
};

export const puzzlesAt = (difficulty, count, size = 9) =>
  Array.from({ length: count }, (_, seed) => generate({ difficulty, size, seed }));

/** Property tests draw the same cases on every run. */
export const seeded = (numRuns) => ({ seed: 2026, numRuns });
