// What a seed deals is public. It depends on this file and on the techniques, but not on the
// order in which the solver searches, which is only ever asked for a count.
import { hash, Random, type Work } from '../../kit/rules.js';
import type { Grid, Size } from './grid.js';
import { lazyVariants } from './lazy.js';
import type { Puzzle, Variant } from './puzzle.js';
import { randomSolution, shuffled } from './random-grids.js';
import { difficultyOfRating, GIVENS, LOWEST_RATING, type Difficulty } from './rating.js';
import { solutions } from './solver.js';
import { Board } from './techniques/board.js';
import {
  CHAIN_RATING,
  climb,
  RELEASED_LADDER,
  UNIQUENESS_RATING,
  type Rung,
} from './techniques/ladder.js';
import { isChain } from './techniques/step.js';

/** What to generate. A variant comes in sizes 6 and 9. */
export interface PuzzleKind {
  variant: Variant;
  size: Size;
  difficulty: Difficulty;
}

export interface Dealt {
  puzzle: Puzzle;
  solution: Grid;
}

/** With fewer givens, an easy puzzle often has only one digit to be found at a time. */
const EASY_GIVENS = 40;

/** More chains than this make a puzzle a chore, and its hints slow. */
const MOST_CHAINS = 10;

/**
 * Blanks pairs of opposite cells, for as long as one solution and `fewest` givens remain.
 * Returns the number of givens.
 */
function* digging(grid: Grid, fewest: number, random: Random): Work<number> {
  let givens = grid.length;
  for (const cell of shuffled(Math.ceil(grid.length / 2), random)) {
    const opposite = grid.length - 1 - cell;
    const left = givens - (cell === opposite ? 1 : 2);
    if (left < fewest) continue;
    const digits = [grid[cell]!, grid[opposite]!] as const;
    grid[cell] = grid[opposite] = 0;
    if (solutions(grid, 2).count === 1) givens = left;
    else [grid[cell], grid[opposite]] = digits;
    yield;
  }
  return givens;
}

/** Works the board as far as the ladder and a few chains go. Returns the hardest step's rating. */
function* working(board: Board, ladder: Rung[]): Work<number> {
  let hardest = 0;
  let chains = 0;
  for (const deduction of climb(board, ladder)) {
    if (isChain(deduction) && ++chains > MOST_CHAINS) break;
    hardest = Math.max(hardest, deduction.rating!);
    yield;
  }
  return hardest;
}

/** Expert techniques are slow, and a puzzle that the others cannot finish is known to be expert. */
const BELOW_EXPERT = RELEASED_LADDER.filter(([lowest]) => lowest < LOWEST_RATING.expert);

/** Likewise, a puzzle that these cannot finish is known not to be easy. */
const BELOW_MEDIUM = RELEASED_LADDER.filter(([lowest]) => lowest < LOWEST_RATING.medium);

/** No uniqueness patterns, which a player's right digit can spoil, nor the rare and slow quads. */
const DEPENDABLE = RELEASED_LADDER.filter(
  ([lowest]) => lowest < UNIQUENESS_RATING || lowest >= CHAIN_RATING,
);

/** A classic grid up to 9 × 9 with half-turn symmetry and one solution, at exactly this difficulty. */
export function* generating(difficulty: Difficulty, size: Size, dealt: Random): Work<Grid> {
  // Otherwise a seed's easy puzzle would give away the solution of its expert one.
  const random = new Random(hash(`${dealt.state}:${difficulty}`));
  const fewest =
    size < 9 ? GIVENS[size as 4 | 6][difficulty] : difficulty === 'easy' ? EASY_GIVENS : 0;
  const ladder = size === 9 && difficulty === 'easy' ? BELOW_MEDIUM : BELOW_EXPERT;
  for (;;) {
    const grid = randomSolution(size, random);
    yield;
    const givens = yield* digging(grid, fewest, random);
    if (size < 9 && givens > fewest) continue;

    let board = new Board(grid);
    const hardest = yield* working(board, ladder);
    const rated = board.grid.includes(0) ? 'expert' : difficultyOfRating(hardest);
    if (size === 9 && rated !== difficulty) continue;

    // Hints must be able to finish it with no trial.
    if (hardest >= UNIQUENESS_RATING) board = new Board(grid);
    yield* working(board, DEPENDABLE);
    if (!board.grid.includes(0)) return grid;
  }
}

/** A puzzle of any kind, with its one solution, at exactly the difficulty asked. */
export function* generatingPuzzle(kind: PuzzleKind, dealt: Random): Work<Dealt> {
  const { variant, size, difficulty } = kind;
  if (variant !== 'classic' || size > 9) {
    const random = new Random(hash(`${dealt.state}:${difficulty}:${variant}`));
    return yield* lazyVariants.get().generatingVariant(kind, random);
  }
  const givens = yield* generating(difficulty, size, dealt);
  return { puzzle: { givens }, solution: solutions(givens, 1).first! };
}
