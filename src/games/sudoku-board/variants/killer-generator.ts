// Killers with no givens, which are made easier or harder by changing their cages.
import type { Random } from '../../../core/random.js';
import type { Work } from '../../../core/work.js';
import type { Difficulty } from '../difficulty.js';
import { shapeOf, type Grid } from '../grid.js';
import type { Cage, Puzzle } from '../puzzle.js';
import { shuffled } from '../shuffled.js';
import { Board } from '../techniques/board.js';
import { anyBlank, isTooEasy, working } from './grading.js';
import { CageCutter, touchingCells } from './layouts.js';
import { searching } from './search.js';

/** The sizes that cages are drawn from. */
export const CAGE_SIZES = { easy: [2, 2, 3], medium: [2, 2, 2, 3, 3], hard: [2, 2, 3, 3, 4] };

/** A killer that takes the solver more guesses than this is beyond the techniques too. */
const MOST_GUESSES = 60;

const killerWith = (cages: Cage[], solution: Grid) => ({ givens: solution.map(() => 0), cages });

const boardOf = (puzzle: Puzzle) => new Board(puzzle.givens, shapeOf(puzzle));

/** Cuts the cages again wherever the techniques come to a stop, until they finish the puzzle. */
function* cuttingCages(solution: Grid, difficulty: Difficulty, random: Random): Work<Cage[]> {
  const cutter = new CageCutter(solution, random);
  cutter.cut(CAGE_SIZES.hard);
  for (;;) {
    yield;
    const { cages } = cutter;
    let cell = cages.find(({ cells }) => cells.length === 1)?.cells[0];
    if (cell === undefined) {
      const board = boardOf(killerWith(cages, solution));
      if (yield* working(board, difficulty)) return cages;
      cell = anyBlank(board.grid, random);
    }
    cutter.clearAround(cell);
    cutter.cut(CAGE_SIZES.easy);
  }
}

/** The cages with those at two cells made one, unless that would repeat a digit or be too large. */
function joined(cages: Cage[], pair: number[], solution: Grid): Cage[] | undefined {
  const [first, second] = cages.filter(({ cells }) => pair.some((cell) => cells.includes(cell)));
  if (!second) return undefined;
  const cells = [...first!.cells, ...second.cells].sort((a, b) => a - b);
  const largest = solution.length === 81 ? 6 : 5;
  if (cells.length > largest || new Set(cells.map((cell) => solution[cell])).size < cells.length)
    return undefined;
  const whole = { sum: first!.sum + second.sum, cells };
  return cages.filter((cage) => cage !== second).map((cage) => (cage === first ? whole : cage));
}

/** Joins cages until the killer is hard enough. `undefined` if no join makes it so. */
export function* killerFor(
  solution: Grid,
  difficulty: Difficulty,
  random: Random,
): Work<Puzzle | undefined> {
  let puzzle = killerWith(yield* cuttingCages(solution, difficulty, random), solution);
  if (!(yield* isTooEasy(boardOf(puzzle), difficulty))) return puzzle;
  const pairs = touchingCells(solution);
  for (const index of shuffled(pairs.length, random)) {
    const cages = joined(puzzle.cages, pairs[index]!, solution);
    if (!cages) continue;
    yield;
    const harder = killerWith(cages, solution);
    const options = { limit: 2, mostGuesses: MOST_GUESSES };
    const { count, gaveUp } = yield* searching(shapeOf(harder), harder.givens, options);
    if (count > 1 || gaveUp) continue;
    if (yield* isTooEasy(boardOf(harder), difficulty)) puzzle = harder;
    else if (yield* working(boardOf(harder), difficulty)) return harder;
  }
  return undefined;
}
