// Our own compact text for a variant or a large grid. docs/reference/sudoku-formats.md describes it, and
// since records hold it, every later version must still read it.
import { attempt, counted, encode, ensure, Problem, Reader } from '../../../kit/rules.js';
import { isSize, sizeOf } from '../grid.js';
import { messages } from '../messages.js';
import type { Cage, Puzzle } from '../puzzle.js';
import { cleanPuzzle } from './structure.js';

const CODE_PREFIX = 'gw1';
/** The prefix, then a size. */
export const CODE = /\bgw1[469cg][01][\da-zA-Z]*/g;

/** A digit stands for itself, and a run of blanks for the grid's size plus its length. */
function packGivens(givens: readonly number[], size: number): number[] {
  const numbers: number[] = [];
  givens.forEach((digit, cell) => {
    numbers.push(digit || (givens[cell - 1] === 0 ? numbers.pop()! : size) + 1);
  });
  return numbers;
}

/** A puzzle that `cleanPuzzle` would return unchanged, as whole numbers of 0 or more. */
export function packPuzzle({ givens, regions = [], diagonals, cages = [] }: Puzzle): number[] {
  const size = sizeOf(givens);
  const packCage = ({ sum, cells }: Cage, index: number) => {
    // Each cell is its distance from the one before, which nearly always fits one character.
    const start = cages[index - 1]?.cells[0] ?? 0;
    return [sum, ...counted(cells.map((cell, i) => cell - (cells[i - 1] ?? start)))];
  };
  return [
    size,
    diagonals ? 1 : 0,
    ...packGivens(givens, size),
    ...counted(regions),
    cages.length,
    ...cages.flatMap(packCage),
  ];
}

/** Reads what `packPuzzle` wrote. Throws a problem unless it is a well-formed puzzle. */
export function unpackPuzzle(reader: Reader): Puzzle {
  const size = reader.next();
  ensure(isSize(size));
  const area = size * size;
  const diagonals = reader.next(1) === 1;
  const givens: number[] = [];
  while (givens.length < area) {
    const number = reader.next(size + area - givens.length);
    givens.push(...(number > size ? Array<number>(number - size).fill(0) : [number]));
  }
  const regions = reader.list(area);
  const cages: Cage[] = [];
  for (let left = reader.next(area); left > 0; left--) {
    let cell = cages.at(-1)?.cells[0] ?? 0;
    cages.push({ sum: reader.next(), cells: reader.list(size).map((step) => (cell += step)) });
  }
  return cleanPuzzle({ givens, diagonals, cages, regions: regions.length ? regions : undefined });
}

export const writeCode = (puzzle: Puzzle): string =>
  CODE_PREFIX + encode(packPuzzle(cleanPuzzle(puzzle)));

export function readCode(code: string, line: number): Puzzle {
  const reader = new Reader(code.slice(CODE_PREFIX.length));
  const puzzle = attempt(() => unpackPuzzle(reader));
  if (!(puzzle instanceof Problem) && reader.done) return puzzle;
  throw new Problem([messages.puzzleDamaged, { format: CODE_PREFIX, line }]);
}
