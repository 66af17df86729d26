// Killers with no givens, which are made easier or harder by changing their cages.
import type { Random, Work } from '../../../kit/rules.js';
import type { Difficulty } from '../rating.js';
import { shapeOf, type Grid } from '../grid.js';
import type { Cage, Puzzle } from '../puzzle.js';
import { shuffled } from '../random-grids.js';
import { Board } from '../techniques/board.js';
import { anyBlank, isTooEasy, working } from './grading.js';
import { CageCutter, touchingCells } from './layouts.js';
import { searching } from './search.js';

/** The sizes that cages are drawn from. */
export const CAGE_SIZES = { easy: [2, 2, 3], medium: [2, 2, 2, 3, 3], hard: [2, 2, 3, 3, 4] };

/** A killer that takes the solver more guesses than this is seldom within the techniques. */
const MOST_GUESSES = 10;

const killerWith = (cages: Cage[], solution: Grid) => ({ givens: solution.map(() => 0), cages });

const boardOf = (puzzle: Puzzle) => new Board(puzzle.givens, shapeOf(puzzle));

/** A cell where the cages will not do, if there is one. The cheapest checks come first. */
function* weakCell(
  cages: Cage[],
  solution: Grid,
  difficulty: Difficulty,
  random: Random,
): Work<number | undefined> {
  const single = cages.find(({ cells }) => cells.length === 1);
  if (single) return single.cells[0];
  const killer = killerWith(cages, solution);
  const options = { limit: 1, mostGuesses: MOST_GUESSES, random };
  for (let tries = 0; tries < 3; tries++) {
    const { first } = yield* searching(shapeOf(killer), killer.givens, options);
    const agreed = first?.map((digit, cell) => (digit === solution[cell] ? digit : 0));
    if (agreed?.includes(0)) return anyBlank(agreed, random);
  }
  const board = boardOf(killer);
  return (yield* working(board, difficulty)) ? undefined : anyBlank(board.grid, random);
}

/** Cuts the cages again around each weak cell, until the techniques finish the puzzle. */
function* cuttingCages(solution: Grid, difficulty: Difficulty, random: Random): Work<Cage[]> {
  const cutter = new CageCutter(solution, random);
  cutter.cut(CAGE_SIZES.hard);
  for (;;) {
    yield;
    const cell = yield* weakCell(cutter.cages, solution, difficulty, random);
    if (cell === undefined) return cutter.cages;
    cutter.clearAround(cell);
    cutter.cut(CAGE_SIZES.easy);
  }
}

/** The cages with those at two cells made one, unless that would repeat a digit or be too large. */
function joined(cages: Cage[], pair: number[], solution: Grid): Cage[] | undefined {
  const [first, second] = cages.filter(({ cells }) => pair.some((cell) => cells.includes(cell)));
  if (!second) return undefined;
  const cells = [...first!.cells, ...second.cells].sort((a, b) => a - b);
  const largest = solution.length === 81 ? 6 : 4;
  if (cells.length > largest || new Set(cells.map((cell) => solution[cell])).size < cells.length)
    return undefined;
  const whole = { sum: first!.sum + second.sum, cells };
  return cages.filter((cage) => cage !== second).map((cage) => (cage === first ? whole : cage));
}

/** Ever harder killers, each with two cages of the one before it joined, and one solution. */
function* joining(cages: Cage[], solution: Grid, random: Random): Work<Puzzle[]> {
  const killers = [];
  const pairs = touchingCells(solution);
  for (const index of shuffled(pairs.length, random)) {
    const fewer = joined(cages, pairs[index]!, solution);
    if (!fewer) continue;
    yield;
    const killer = killerWith(fewer, solution);
    const options = { limit: 2, mostGuesses: MOST_GUESSES };
    const { count, gaveUp } = yield* searching(shapeOf(killer), killer.givens, options);
    if (count > 1 || gaveUp) continue;
    cages = fewer;
    killers.push(killer);
  }
  return killers;
}

/** A killer with this solution, or `undefined` if joining cages does not reach the difficulty. */
export function* killerFor(
  solution: Grid,
  difficulty: Difficulty,
  random: Random,
): Work<Puzzle | undefined> {
  const first = killerWith(yield* cuttingCages(solution, difficulty, random), solution);
  if (!(yield* isTooEasy(boardOf(first), difficulty))) return first;
  // Grading is slow, so it starts from the hardest, which is often too easy as well.
  for (const killer of (yield* joining(first.cages, solution, random)).reverse()) {
    if (yield* isTooEasy(boardOf(killer), difficulty)) break;
    if (yield* working(boardOf(killer), difficulty)) return killer;
  }
  return undefined;
}
