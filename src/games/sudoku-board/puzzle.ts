import type { Grid } from './grid.js';

/** Cells whose digits differ and add up to `sum`. A sum of 0 means that none is stated. */
export interface Cage {
  sum: number;
  cells: number[];
}

/** A grid with the rules that it is played by. With only `givens`, it is a classic sudoku. */
export interface Puzzle {
  givens: Grid;
  /** Each cell's region, in place of boxes, numbered from 0 in the order first met. */
  regions?: number[];
  /** Whether both long diagonals are units too. */
  diagonals?: boolean;
  cages?: Cage[];
}

/** A longer text of puzzles is refused unread. */
export const LONGEST_TEXT = 10 * 2 ** 20;

/** The kinds of puzzle that the generator makes. */
export const VARIANTS = ['classic', 'diagonal', 'jigsaw', 'killer'] as const;
export type Variant = (typeof VARIANTS)[number];

/** A puzzle that combines variants goes by the one that changes the game most. */
export const variantOf = ({ cages, regions, diagonals }: Puzzle): Variant =>
  cages ? 'killer' : regions ? 'jigsaw' : diagonals ? 'diagonal' : 'classic';
