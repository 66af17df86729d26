// A whole puzzle worked from start to end, always by the easiest step.
import { checkPuzzle } from './check-puzzle.js';
import type { Difficulty } from './difficulty.js';
import { sizeOf, type Grid } from './grid.js';
import { toStep } from './hints.js';
import { difficultyOfGivens, difficultyOfRating } from './rating.js';
import { Board } from './techniques/board.js';
import { climb } from './techniques/ladder.js';
import type { Deduction, Step } from './techniques/step.js';
import { trial, TRIAL_RATING } from './techniques/trial.js';

export interface Rating {
  difficulty: Difficulty;
  /** The hardest step on the Sukaku Explainer scale; 0 for a full grid. */
  rating: number;
}

/** Uniqueness techniques mislead on any but a proper puzzle, so no other gets a board. */
function boardOf(grid: Grid): Board {
  checkPuzzle(grid);
  return new Board(grid);
}

export function stepsOf(grid: Grid): Step[] {
  const board = boardOf(grid);
  const deductions: Deduction[] = [...climb(board)];
  while (board.grid.includes(0)) {
    const tried = trial(board);
    board.apply(tried);
    deductions.push(tried, ...climb(board));
  }
  return deductions.map((deduction) => toStep(board, deduction));
}

export function ratingOf(grid: Grid): Rating {
  const board = boardOf(grid);
  const hardest = Math.max(0, ...[...climb(board)].map(({ rating }) => rating!));
  const rating = board.grid.includes(0) ? TRIAL_RATING : hardest;
  const size = sizeOf(grid);
  const givens = grid.filter(Boolean).length;
  const difficulty =
    size === 4 || size === 6 ? difficultyOfGivens(size, givens) : difficultyOfRating(rating);
  return { difficulty, rating };
}
