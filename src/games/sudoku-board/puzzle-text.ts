// A puzzle as one line of text: the value of the `puzzle` setting, and so what records, links and
// storage hold. Equal puzzles have equal lines.
import { readerPart } from './parser/parts.js';
import type { Puzzle } from './puzzle.js';

/** The line of a classic grid up to 9 × 9. Sixteen digits with one above 4 are a 16 × 16's row. */
const DIGITS = /^(\d{81}|[0-6]{36}|[0-4]{16})$/;

/** A well-formed puzzle's line. Any but a classic grid up to 9 × 9 needs `readerPart`. */
export function lineOf(puzzle: Puzzle): string {
  const { givens, regions, diagonals, cages } = puzzle;
  const isBasic = givens.length <= 81 && !regions && !diagonals && !cages;
  return isBasic ? givens.join('') : readerPart.get().writeCode(puzzle);
}

/** The puzzle that `lineOf` wrote. */
export const puzzleOf = (line: string): Puzzle =>
  DIGITS.test(line) ? { givens: [...line].map(Number) } : readerPart.get().readPuzzles(line)[0]!;

/** The line of each puzzle in any text. Lines of bare digits are read without `readerPart`. */
export function linesIn(text: string): string[] {
  const lines = text.trim().split(/\r?\n/);
  // The reader refuses a text past its size limit, which 100,000 such lines stay under.
  const isBare = lines.length < 100_000 && lines.every((line) => DIGITS.test(line));
  return isBare ? lines : readerPart.get().readPuzzles(text).map(lineOf);
}
