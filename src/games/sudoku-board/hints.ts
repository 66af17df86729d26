import { finish, type Work } from '../../kit/rules.js';
import { shapeOf, sizeOf, type Shape } from './grid.js';
import { lazyVariants } from './lazy.js';
import { solvingIn } from './solver.js';
import { Board } from './techniques/board.js';
import { climb, easiest, RELEASED_LADDER, SINGLES, type Ladders } from './techniques/ladder.js';
import { isChain, leadingTo, type Deduction, type Step } from './techniques/step.js';
import { trial } from './techniques/singles.js';

export type { Candidate, Step, Technique } from './techniques/step.js';

/** A hint looks no further ahead than this many chains, so that it comes at once. */
const CHAINS_AHEAD = 16;

export const laddersOf = (shape: Shape): Ladders =>
  shape.isBasic ? { singles: SINGLES, all: RELEASED_LADDER } : lazyVariants.get().laddersFor(shape);

const distinct = (numbers: number[]) => [...new Set(numbers)];

/** A deduction as plain data. What its technique left unsaid follows from its candidates. */
export function toStep({ shape }: Board, deduction: Deduction): Step {
  const { technique, candidates, placements = [], eliminations = [], claims = [] } = deduction;
  const {
    cells = distinct(candidates.map(({ cell }) => cell)),
    digits = distinct(candidates.map(({ value }) => value)).sort((a, b) => a - b),
    units = distinct(cells.map((cell) => shape.unitsOf[cell]![2]!)),
  } = deduction;
  const { cages, sums, combinations, outside } = deduction;
  const step: Step = {
    technique,
    placements,
    eliminations,
    cells,
    candidates,
    units,
    digits,
    claims,
  };
  // A field that does not apply is left out, so classic steps are as they were released.
  return Object.assign(
    step,
    cages && { cages, sums },
    combinations && { combinations },
    outside && { outside },
  );
}

/** `undefined` if logic runs out first. */
function* reasoningToPlacement(board: Board): Work<Deduction[] | undefined> {
  const { singles, all } = laddersOf(board.shape);
  // The scale puts some patterns before a naked single, but one step makes a better hint than two.
  const single = easiest(board, singles);
  if (single.length) return single;
  const earlier: Deduction[] = [];
  for (const deduction of climb(board, all)) {
    if (deduction.placements) return leadingTo(deduction, earlier);
    earlier.push(deduction);
    if (earlier.filter(isChain).length > CHAINS_AHEAD) break;
    yield;
  }
  return undefined;
}

/**
 * Ways to place one more digit in a grid that has a blank, the best first. The last is that of the
 * easiest steps. The grid must have one solution, as a proper puzzle does when only right digits
 * have been added. Each step holds on the grid's plain candidates less those that the steps before
 * it remove. Given the solution, a trial needs no search.
 */
export function* findingPaths(
  grid: readonly number[],
  shape = shapeOf(sizeOf(grid)),
  solution?: readonly number[],
): Work<Step[][]> {
  const board = new Board(grid, shape);
  const first = (yield* reasoningToPlacement(board)) ?? [
    trial(board, solution ?? (yield* solvingIn(shape, grid, 1)).first!),
  ];
  const paths = shape.isBasic ? [first] : yield* lazyVariants.get().shortening(grid, shape, first);
  return paths.map((path) => path.map((deduction) => toStep(board, deduction)));
}

/** The steps up to and including the next placement; none if the grid is full. */
export const nextPlacement = (grid: readonly number[], shape?: Shape): Step[] =>
  grid.includes(0) ? finish(findingPaths(grid, shape))[0]! : [];
