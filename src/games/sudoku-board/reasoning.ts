// A position and a record hold only a hint's cell. Its steps are worked out when they are wanted,
// so a game full of hints loads quickly, and opens the same after the techniques improve.
import { shapeOf, type Grid } from './grid.js';
import { nextPlacement, type Candidate, type Step } from './hints.js';
import { lazyPatterns } from './lazy.js';
import type { Position } from './position.js';

export interface Hint extends Candidate {
  /** None for a wrong entry to erase. */
  steps: Step[];
}

const known = new WeakMap<Grid, Step[]>();

/** The steps to the next digit from `cells`, which are a page of this position. */
export function stepsFrom(cells: Grid, { puzzle, solution }: Position): Step[] {
  if (!known.has(cells)) {
    const steps = nextPlacement(cells, shapeOf(puzzle), solution);
    known.set(
      cells,
      steps.length > 1 ? lazyPatterns.get().withAllRuledOut(steps, cells, puzzle) : steps,
    );
  }
  return known.get(cells)!;
}

/** A position's hint with the steps that lead to it. */
export function hintOf(position: Position): Hint | null {
  const { hint, hintBasis, puzzle } = position;
  if (!hint?.value) return hint && { ...hint, steps: [] };
  const steps = stepsFrom(hintBasis, position);
  if (steps.at(-1)!.placements[0]!.cell === hint.cell) return { ...hint, steps };
  // The record's hint came from other reasoning than ours. Its digit is still the solution's.
  const trial: Step = {
    technique: 'trial',
    placements: [hint],
    eliminations: [],
    cells: [hint.cell],
    candidates: [hint],
    units: shapeOf(puzzle).unitsOf[hint.cell]!.slice(2, 3),
    digits: [hint.value],
    claims: [],
  };
  return { ...hint, steps: [trial] };
}
