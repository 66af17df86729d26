// The public entry `game-widgets/sudoku-board/rules`. It checks arguments and hands the work on.
import { finish, randomFromSeed } from '../../kit/rules.js';
import { checkPuzzle } from './check-puzzle.js';
import { DIFFICULTIES, type Difficulty } from './rating.js';
import { ratingOf, stepsOf, type Rating } from './explain.js';
import { generatingPuzzle } from './generator.js';
import { breaksSum, conflicts, isSize, shapeOf, type Grid, type Size } from './grid.js';
import { parsePuzzles as gridsIn, readPuzzles as puzzlesIn } from './parser.js';
import { cleanPuzzle } from './parser/structure.js';
import { VARIANTS, type Cage, type Puzzle as SudokuPuzzle, type Variant } from './puzzle.js';
import { solutions, solving, type Solutions } from './solver.js';
import type { Candidate, Step, Sums, Technique } from './techniques/step.js';
import './whole.js';

export type {
  Cage,
  Candidate,
  Difficulty,
  Grid,
  Rating,
  Size,
  Step,
  SudokuPuzzle,
  Sums,
  Technique,
  Variant,
};

type Cells = readonly (number | null)[];
type CellsOrRows = Cells | readonly Cells[];

/**
 * A flat grid or its rows, with 0 or null for a blank; such givens with a variant's rules; or text,
 * whose first puzzle is taken.
 */
export type Puzzle =
  CellsOrRows | (Omit<SudokuPuzzle, 'givens'> & { givens: CellsOrRows }) | string;

export interface GenerateOptions {
  /** `easy` if absent. */
  difficulty?: Difficulty;
  /** 9 if absent. */
  size?: Size;
  /** The same seed always gives the same puzzle, the one that the element deals first. */
  seed?: string | number;
}

export interface GeneratePuzzleOptions extends GenerateOptions {
  /** `classic` if absent. The others come in sizes 6 and 9. */
  variant?: Variant;
}

const shown = (value: unknown) => (typeof value === 'string' ? `"${value}"` : String(value));

const isWithin = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

function checkWithin(name: string, value: unknown, min: number, max: number): void {
  if (isWithin(value, min, max)) return;
  throw new RangeError(
    `${name} must be a whole number from ${min} to ${max}, not ${shown(value)}.`,
  );
}

function flatten(rows: readonly unknown[]): unknown[] {
  return rows.flatMap((row, i) => {
    if (Array.isArray(row) && row.length === rows.length) return [...(row as unknown[])];
    throw new RangeError(
      `Row ${i + 1} must be an array of ${rows.length} cells, one for each row.`,
    );
  });
}

function toGrid(puzzle: CellsOrRows): Grid {
  const cells: ArrayLike<unknown> = Array.isArray(puzzle[0]) ? flatten(puzzle) : puzzle;
  const size = Math.sqrt(cells.length);
  if (!isSize(size))
    throw new RangeError(`A puzzle has 16, 36, 81, 144 or 256 cells, not ${cells.length}.`);
  const grid = new Array<number>(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell] ?? 0;
    if (isWithin(value, 0, size)) grid[cell] = value;
    else checkWithin(`Cell ${cell}`, value, 0, size);
  }
  return grid;
}

function toPuzzle(puzzle: Puzzle): SudokuPuzzle {
  if (typeof puzzle === 'string') return puzzlesIn(puzzle)[0]!;
  if (Array.isArray(puzzle) || ArrayBuffer.isView(puzzle))
    return { givens: toGrid(puzzle as CellsOrRows) };
  if (typeof puzzle === 'object' && puzzle && 'givens' in puzzle) return cleanPuzzle(puzzle);
  throw new TypeError(
    `A puzzle must be an array or text, not ${shown(puzzle)}, unless it is an object with givens.`,
  );
}

function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`Expected text, not ${shown(text)}.`);
}

/** Every grid in the text. It checks form only, and throws rather than guess or drop a rule. */
export const parsePuzzles = (text: string): Grid[] => gridsIn(checkText(text));

/** Every puzzle in the text, classic or not. It checks form only, and throws rather than guess. */
export const readPuzzles = (text: string): SudokuPuzzle[] => puzzlesIn(checkText(text));

/** Whether the value clashes with no other cell and breaks no sum. Rows and columns count from 0. */
export function isValid(input: Puzzle, row: number, col: number, value: number): boolean {
  const puzzle = toPuzzle(input);
  const { size, peers, cages, cageOf } = shapeOf(puzzle);
  checkWithin('row', row, 0, size - 1);
  checkWithin('col', col, 0, size - 1);
  checkWithin('value', value, 0, size);
  if (value === 0) return true;
  const cell = row * size + col;
  const cage = cages[cageOf[cell]!];
  if (cage && breaksSum(puzzle.givens.with(cell, value), cage)) return false;
  return peers[cell]!.every((peer) => puzzle.givens[peer] !== value);
}

/** Whether the grid is full and valid. */
export function isComplete(input: Puzzle): boolean {
  const puzzle = toPuzzle(input);
  return !puzzle.givens.includes(0) && !conflicts(puzzle.givens, shapeOf(puzzle)).length;
}

function search(input: Puzzle, limit: number): Solutions {
  const puzzle = toPuzzle(input);
  // A classic grid takes so little time that slicing the work would show in it.
  if (shapeOf(puzzle).isBasic) return solutions(puzzle.givens, limit);
  const found = finish(solving(puzzle, limit));
  if (!found.gaveUp) return found;
  throw new RangeError(`The search reached its bound, with ${found.count} solutions found so far.`);
}

/** A solution, or null if there is none. Throws if the search reaches its bound. */
export const solve = (puzzle: Puzzle): Grid | null => search(puzzle, 1).first;

/** How many solutions there are, up to the limit, which may be Infinity. Throws as `solve` does. */
export function countSolutions(puzzle: Puzzle, limit = 2): number {
  if (limit !== Infinity && !isWithin(limit, 1, Infinity)) {
    throw new RangeError(`limit must be a whole number from 1 up, not ${shown(limit)}.`);
  }
  return search(puzzle, limit).count;
}

/** A puzzle with one solution, at exactly the difficulty asked. */
export function generatePuzzle({
  variant = 'classic',
  difficulty = 'easy',
  size = 9,
  seed,
}: GeneratePuzzleOptions = {}): SudokuPuzzle {
  if (!VARIANTS.includes(variant)) {
    throw new RangeError(
      `variant must be classic, diagonal, jigsaw or killer, not ${shown(variant)}.`,
    );
  }
  if (!DIFFICULTIES.includes(difficulty)) {
    throw new RangeError(
      `difficulty must be easy, medium, hard or expert, not ${shown(difficulty)}.`,
    );
  }
  if (!isSize(size)) throw new RangeError(`size must be 4, 6, 9, 12 or 16, not ${shown(size)}.`);
  if (variant !== 'classic' && size !== 6 && size !== 9) {
    throw new RangeError(`size must be 6 or 9 for a ${variant} sudoku, not ${size}.`);
  }
  if (seed != null && typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError(`seed must be text or a number, not ${shown(seed)}.`);
  }
  const random = randomFromSeed(`${seed ?? ''}`.trim() || null);
  return finish(generatingPuzzle({ variant, size, difficulty }, random)).puzzle;
}

/** A classic grid with half-turn symmetry and one solution, at exactly the difficulty asked. */
export function generate(options: GenerateOptions = {}): Grid {
  const { variant = 'classic' } = options as GeneratePuzzleOptions;
  if (variant === 'classic') return generatePuzzle(options).givens;
  throw new RangeError(`A grid cannot hold the rules of ${shown(variant)}. Use generatePuzzle.`);
}

/** How hard a puzzle is. Throws unless it has exactly one solution. */
export function rate(input: Puzzle): Rating {
  const puzzle = toPuzzle(input);
  checkPuzzle(puzzle);
  return ratingOf(puzzle);
}

/** The steps to the solution, the easiest first at each point. Throws unless there is just one. */
export function explain(input: Puzzle): Step[] {
  const puzzle = toPuzzle(input);
  return stepsOf(puzzle, checkPuzzle(puzzle));
}
