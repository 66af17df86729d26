// The techniques in the order of the Sukaku Explainer scale.
import { lazyPatterns } from '../lazy.js';
import type { Board } from './board.js';
import { hiddenSingles, lastCells, nakedSingles } from './singles.js';
import type { Deduction } from './step.js';

/** A technique's lowest rating, and its search. A direct technique finds two deductions at once. */
export type Rung = [rating: number, find: (board: Board) => Iterable<Deduction | Deduction[]>];

/** The techniques that hold in a shape, easiest first. */
export interface Ladders {
  /** Those that place a digit with no step before them. */
  singles: Rung[];
  all: Rung[];
}

const patterns = () => lazyPatterns.get();

const LAST_CELL: Rung = [1, lastCells];
const HIDDEN_SINGLE: Rung = [1.2, hiddenSingles];
const NAKED_SINGLE: Rung = [2.3, nakedSingles];

export const UNIQUENESS_RATING = 4.5;
export const CHAIN_RATING = 6.5;

/**
 * Frozen: the generator keeps a classic puzzle by how these rungs fare on it, so any change to them
 * changes what a seed deals. A new technique goes in a ladder built on this one, as variants' do.
 * The scale's direct claiming (1.9) is left out: wherever it applies, an easier rung does too.
 */
export const RELEASED_LADDER: Rung[] = [
  LAST_CELL,
  HIDDEN_SINGLE,
  [1.7, (board) => patterns().direct(board, patterns().pointing(board))],
  [2, (board) => patterns().direct(board, patterns().hiddenSets(board, 2))],
  NAKED_SINGLE,
  [2.5, (board) => patterns().direct(board, patterns().hiddenSets(board, 3))],
  [2.6, (board) => patterns().pointing(board)],
  [2.8, (board) => patterns().claiming(board)],
  [3, (board) => patterns().nakedSets(board, 2)],
  [3.2, (board) => patterns().fish(board, 2)],
  [3.4, (board) => patterns().hiddenSets(board, 2)],
  [3.6, (board) => patterns().nakedSets(board, 3)],
  [3.8, (board) => patterns().fish(board, 3)],
  [4, (board) => patterns().hiddenSets(board, 3)],
  [4, (board) => easiestFirst(patterns().turbots(board))],
  [4.2, (board) => patterns().wings(board, 2)],
  [4.4, (board) => patterns().wings(board, 3)],
  [UNIQUENESS_RATING, (board) => easiestFirst(patterns().uniqueLoops(board))],
  [5, (board) => patterns().nakedSets(board, 4)],
  [5.2, (board) => patterns().fish(board, 4)],
  [5.4, (board) => patterns().hiddenSets(board, 4)],
  [CHAIN_RATING, (board) => patterns().chains(board)],
];

export const SINGLES = [LAST_CELL, HIDDEN_SINGLE, NAKED_SINGLE];

const easiestFirst = (found: Iterable<Deduction>) =>
  [...found].sort((a, b) => a.rating! - b.rating!);

/** What the lowest rung that applies finds, with its rating. Empty if none applies. */
export function easiest(board: Board, ladder: Rung[]): Deduction[] {
  for (const [rating, find] of ladder) {
    for (const found of find(board)) {
      const deductions = Array.isArray(found) ? found : [found];
      for (const deduction of deductions) deduction.rating ??= rating;
      return deductions;
    }
  }
  return [];
}

/** Works the board by the easiest deductions, until it is full or the ladder has no more. */
export function* climb(board: Board, ladder: Rung[]): Generator<Deduction> {
  while (board.grid.includes(0)) {
    const deductions = easiest(board, ladder);
    if (!deductions.length) return;
    for (const deduction of deductions) {
      board.apply(deduction);
      yield deduction;
    }
  }
}
