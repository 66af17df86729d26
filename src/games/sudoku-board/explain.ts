// A whole puzzle worked from start to end, always by the easiest step.
import { shapeOf, type Grid } from './grid.js';
import { laddersOf, toStep } from './hints.js';
import type { Puzzle } from './puzzle.js';
import { difficultyOf, type Difficulty } from './rating.js';
import { Board } from './techniques/board.js';
import { climb } from './techniques/ladder.js';
import type { Deduction, Step } from './techniques/step.js';
import { trial, TRIAL_RATING } from './techniques/singles.js';

export interface Rating {
  difficulty: Difficulty;
  /** The hardest step on the Sukaku Explainer scale; 0 for a full grid. */
  rating: number;
}

// Uniqueness techniques mislead on a puzzle with several solutions, so callers check it first.

export function stepsOf(puzzle: Puzzle, solution: Grid): Step[] {
  const board = new Board(puzzle.givens, shapeOf(puzzle));
  const ladder = laddersOf(board.shape).all;
  const deductions: Deduction[] = [...climb(board, ladder)];
  while (board.grid.includes(0)) {
    const tried = trial(board, solution);
    board.apply(tried);
    deductions.push(tried, ...climb(board, ladder));
  }
  return deductions.map((deduction) => toStep(board, deduction));
}

export function ratingOf(puzzle: Puzzle): Rating {
  const shape = shapeOf(puzzle);
  const board = new Board(puzzle.givens, shape);
  const deductions = [...climb(board, laddersOf(shape).all)];
  const hardest = Math.max(0, ...deductions.map(({ rating }) => rating!));
  const rating = board.grid.includes(0) ? TRIAL_RATING : hardest;
  return { difficulty: difficultyOf(shape, puzzle.givens, rating), rating };
}
