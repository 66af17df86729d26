import { Board } from './techniques/board.js';
import { isChain } from './techniques/chains.js';
import { climb, easiest, SINGLES } from './techniques/ladder.js';
import type { Deduction, Step } from './techniques/step.js';
import { trial } from './techniques/trial.js';

export type { Candidate, Step, Technique } from './techniques/step.js';

/** A hint looks no further ahead than this many chains, so that it comes at once. */
const CHAINS_AHEAD = 16;

const distinct = (numbers: number[]) => [...new Set(numbers)];

/** A deduction as plain data. What its technique left unsaid follows from its candidates. */
export function toStep({ shape }: Board, deduction: Deduction): Step {
  const { technique, candidates, placements = [], eliminations = [], claims = [] } = deduction;
  const {
    cells = distinct(candidates.map(({ cell }) => cell)),
    digits = distinct(candidates.map(({ value }) => value)).sort(),
    units = distinct(cells.map((cell) => shape.unitsOf[cell]![2]!)),
  } = deduction;
  return { technique, placements, eliminations, cells, candidates, units, digits, claims };
}

/** The placement, after those of the earlier deductions that it builds on. */
function leadingTo(placement: Deduction, earlier: Deduction[]): Deduction[] {
  return earlier.reduceRight(
    (needed, deduction) =>
      needed.some(({ needsGone }) => deduction.eliminations!.some(needsGone))
        ? [deduction, ...needed]
        : needed,
    [placement],
  );
}

function reasonToPlacement(board: Board): Deduction[] {
  // The scale puts some patterns before a naked single, but one step makes a better hint than two.
  const single = easiest(board, SINGLES);
  if (single.length) return single;
  const earlier: Deduction[] = [];
  for (const deduction of climb(board)) {
    if (deduction.placements) return leadingTo(deduction, earlier);
    earlier.push(deduction);
    if (earlier.filter(isChain).length > CHAINS_AHEAD) break;
  }
  return [trial(board)];
}

/**
 * The steps up to and including the next placement; none if the grid is full. The grid must have
 * one solution, as a proper puzzle does when only right digits have been added.
 */
export function nextPlacement(grid: readonly number[]): Step[] {
  if (!grid.includes(0)) return [];
  const board = new Board(grid);
  return reasonToPlacement(board).map((deduction) => toStep(board, deduction));
}
