// How the generator tells whether a puzzle is within a difficulty.
import { range, type Random, type Work } from '../../../kit/rules.js';
import type { Grid } from '../grid.js';
import { LOWEST_RATING, DIFFICULTIES, type Difficulty } from '../rating.js';
import type { Board } from '../techniques/board.js';
import { easiest, type Rung } from '../techniques/ladder.js';
import { isChain } from '../techniques/step.js';
import { CAGE_SUM, laddersFor } from './ladder.js';

/** More chains than this make a puzzle a chore, and its hints slow. */
const MOST_CHAINS = 6;

/** Works the board by steps rated below `ceiling`. Returns whether they finish it. */
function* finishing(board: Board, rungs: Rung[], ceiling: number): Work<boolean> {
  const ladder = rungs.filter(([rating]) => rating < ceiling);
  let chains = 0;
  while (board.grid.includes(0)) {
    const deductions = easiest(board, ladder);
    const first = deductions[0];
    if (!first || first.rating! >= ceiling) return false;
    if (isChain(first) && ++chains > MOST_CHAINS) return false;
    for (const deduction of deductions) board.apply(deduction);
    if (!first.placements) yield;
  }
  return true;
}

/** Works the board as far as a difficulty allows. Returns whether that finishes it. */
export function working(board: Board, difficulty: Difficulty): Work<boolean> {
  const { singles, all } = laddersFor(board.shape);
  const harder = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  // A medium puzzle can do without the direct techniques, which are slow to look for.
  const medium = board.shape.cages.length ? [...singles, CAGE_SUM] : singles;
  return finishing(
    board,
    difficulty === 'medium' ? medium : all,
    harder ? LOWEST_RATING[harder] : Infinity,
  );
}

/** Whether the techniques of the easier difficulties finish the board. */
export const isTooEasy = (board: Board, difficulty: Difficulty): Work<boolean> =>
  finishing(board, laddersFor(board.shape).all, LOWEST_RATING[difficulty]);

/** A cell that the techniques left blank, where the puzzle needs more help. */
export const anyBlank = (grid: Grid, random: Random): number =>
  random.pick(range(grid.length).filter((cell) => !grid[cell]));
