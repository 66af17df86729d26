// The public entry `game-widgets/sudoku-board/rules`. It checks arguments and hands the work on.
import { randomFor, seedKey } from '../../core/deal.js';
import { anyRandomState } from '../../core/random.js';
import { finish } from '../../core/work.js';
import { DIFFICULTIES, type Difficulty } from './difficulty.js';
import { ratingOf, stepsOf, type Rating } from './explain.js';
import { generating } from './generator.js';
import { conflicts, isSize, shapeOf, sizeOf, type Grid, type Size } from './grid.js';
import { parsePuzzles as parseText } from './parser.js';
import { solutions } from './solver.js';
import type { Candidate, Step, Technique } from './techniques/step.js';

export type { Candidate, Difficulty, Grid, Rating, Size, Step, Technique };

type Cells = readonly (number | null)[];

/** A flat grid or its rows, with 0 or null for a blank, or text, whose first puzzle is taken. */
export type Puzzle = Cells | readonly Cells[] | string;

export interface GenerateOptions {
  /** `easy` if absent. */
  difficulty?: Difficulty;
  /** 9 if absent. */
  size?: Size;
  /** The same seed always gives the same puzzle, the one that the element deals first. */
  seed?: string | number;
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
    if (Array.isArray(row) && row.length === rows.length) return Array.from<unknown>(row);
    throw new RangeError(
      `Row ${i + 1} must be an array of ${rows.length} cells, one for each row.`,
    );
  });
}

function toGrid(puzzle: Puzzle): Grid {
  if (typeof puzzle === 'string') return parseText(puzzle)[0]!;
  if (!Array.isArray(puzzle) && !ArrayBuffer.isView(puzzle)) {
    throw new TypeError(`A puzzle must be an array or text, not ${shown(puzzle)}.`);
  }
  const cells: ArrayLike<unknown> = Array.isArray(puzzle[0]) ? flatten(puzzle) : puzzle;
  const size = Math.sqrt(cells.length);
  if (!isSize(size)) throw new RangeError(`A puzzle has 16, 36 or 81 cells, not ${cells.length}.`);
  const grid = new Array<number>(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell] ?? 0;
    if (isWithin(value, 0, size)) grid[cell] = value;
    else checkWithin(`Cell ${cell}`, value, 0, size);
  }
  return grid;
}

/** Every grid in the text. It checks shape only, and throws, naming the line, rather than guess. */
export function parsePuzzles(text: string): Grid[] {
  if (typeof text !== 'string') throw new TypeError(`Expected text, not ${shown(text)}.`);
  return parseText(text);
}

/** Whether the value clashes with no other cell. Rows and columns count from 0. */
export function isValid(puzzle: Puzzle, row: number, col: number, value: number): boolean {
  const grid = toGrid(puzzle);
  const { size, peers } = shapeOf(sizeOf(grid));
  checkWithin('row', row, 0, size - 1);
  checkWithin('col', col, 0, size - 1);
  checkWithin('value', value, 0, size);
  return value === 0 || peers[row * size + col]!.every((peer) => grid[peer] !== value);
}

/** Whether the grid is full and valid. */
export function isComplete(puzzle: Puzzle): boolean {
  const grid = toGrid(puzzle);
  return !grid.includes(0) && !conflicts(grid).length;
}

/** A solution, or null if there is none. */
export const solve = (puzzle: Puzzle): Grid | null => solutions(toGrid(puzzle), 1).first;

/** How many solutions there are, up to the limit, which may be Infinity. */
export function countSolutions(puzzle: Puzzle, limit = 2): number {
  if (limit !== Infinity && !isWithin(limit, 1, Infinity)) {
    throw new RangeError(`limit must be a whole number from 1 up, not ${shown(limit)}.`);
  }
  return solutions(toGrid(puzzle), limit).count;
}

/** A puzzle with half-turn symmetry and one solution, at exactly the difficulty asked. */
export function generate({ difficulty = 'easy', size = 9, seed }: GenerateOptions = {}): Grid {
  if (!DIFFICULTIES.includes(difficulty)) {
    throw new RangeError(
      `difficulty must be easy, medium, hard or expert, not ${shown(difficulty)}.`,
    );
  }
  if (!isSize(size)) throw new RangeError(`size must be 4, 6 or 9, not ${shown(size)}.`);
  if (seed != null && typeof seed !== 'string' && typeof seed !== 'number') {
    throw new TypeError(`seed must be text or a number, not ${shown(seed)}.`);
  }
  const key = seedKey(`${seed ?? ''}`.trim() || null) ?? anyRandomState();
  return finish(generating(difficulty, size, randomFor(key, 0)));
}

/** How hard a puzzle is. Throws unless it has exactly one solution. */
export const rate = (puzzle: Puzzle): Rating => ratingOf(toGrid(puzzle));

/** The steps to the solution, the easiest first at each point. Throws unless there is just one. */
export const explain = (puzzle: Puzzle): Step[] => stepsOf(toGrid(puzzle));
