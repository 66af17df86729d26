// What a seed deals is public. It depends on this file and on how puzzles are rated, but not on the
// order in which the solver searches, which is only ever asked for a count.
import { range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { Work } from '../../core/work.js';
import { members } from './bits.js';
import { DIFFICULTIES, type Difficulty } from './difficulty.js';
import { shapeOf, type Grid, type Size } from './grid.js';
import { difficultyOfRating, GIVENS, LOWEST_RATING } from './rating.js';
import { solutions } from './solver.js';
import { Board } from './techniques/board.js';
import { climb, LADDER, WITHOUT_UNIQUENESS, type Rung } from './techniques/ladder.js';

/** With fewer givens, an easy puzzle often has only one digit to be found at a time. */
const EASY_GIVENS = 40;

/** More chains than this make a puzzle a chore, and its hints slow. */
const MOST_CHAINS = 8;

function shuffled(count: number, random: Random): number[] {
  const left = range(count);
  return range(count).map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** A full grid, by backtracking over the digits in random order. */
function randomSolution(size: Size, random: Random): Grid {
  const { peers } = shapeOf(size);
  const grid = peers.map(() => 0);
  function fillFrom(cell: number): boolean {
    if (cell === grid.length) return true;
    let open = (2 << size) - 2;
    for (const peer of peers[cell]!) open &= ~(1 << grid[peer]!);
    while (open) {
      const digit = (grid[cell] = random.pick(members(open)));
      if (fillFrom(cell + 1)) return true;
      open ^= 1 << digit;
    }
    grid[cell] = 0;
    return false;
  }
  fillFrom(0);
  return grid;
}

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

/** The puzzle's rating on this ladder, or 0 if the ladder does not finish it in few chains. */
function* rating(grid: Grid, ladder: Rung[]): Work<number> {
  const board = new Board(grid);
  let hardest = 0;
  let chains = 0;
  for (const { technique, rating } of climb(board, ladder)) {
    if (technique.endsWith('chain') && ++chains > MOST_CHAINS) return 0;
    hardest = Math.max(hardest, rating!);
    yield;
  }
  return board.grid.includes(0) ? 0 : hardest;
}

function* isRated(difficulty: Difficulty, grid: Grid): Work<boolean> {
  const tooHard = LOWEST_RATING[DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1]!] ?? Infinity;
  const found = yield* rating(
    grid,
    LADDER.filter(([rating]) => rating < tooHard),
  );
  return found > 0 && difficultyOfRating(found) === difficulty;
}

/** A puzzle with half-turn symmetry and one solution, at exactly this difficulty. */
export function* generating(difficulty: Difficulty, size: Size, random: Random): Work<Grid> {
  const fewest =
    size < 9 ? GIVENS[size as 4 | 6][difficulty] : difficulty === 'easy' ? EASY_GIVENS : 0;
  for (;;) {
    const grid = randomSolution(size, random);
    yield;
    const givens = yield* digging(grid, fewest, random);
    const fits = size < 9 ? givens === fewest : yield* isRated(difficulty, grid);
    // A right digit can spoil a uniqueness pattern, so hints must be able to do without them.
    if (fits && (yield* rating(grid, WITHOUT_UNIQUENESS))) return grid;
  }
}
