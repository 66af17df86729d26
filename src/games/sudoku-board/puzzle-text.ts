// A puzzle as one line of text: the value of the `puzzle` setting, and so what records, links and
// storage hold. Equal puzzles have equal lines.
import { bareLines, DIGITS, lazyReader } from './lazy.js';
import { writeCode } from './parser/code.js';
import type { Puzzle } from './puzzle.js';

/** A well-formed puzzle's line. */
export function lineOf(puzzle: Puzzle): string {
  const { givens, regions, diagonals, cages } = puzzle;
  const isBasic = givens.length <= 81 && !regions && !diagonals && !cages;
  return isBasic ? givens.join('') : writeCode(puzzle);
}

/** The puzzle that `lineOf` wrote. */
export const puzzleOf = (line: string): Puzzle =>
  DIGITS.test(line) ? { givens: [...line].map(Number) } : lazyReader.get().readPuzzles(line)[0]!;

/** The line of each puzzle in any text. Lines of bare digits are read without `lazyReader`. */
export const linesIn = (text: string): string[] =>
  bareLines(text) ?? lazyReader.get().readPuzzles(text).map(lineOf);
