// A position and a record hold only a hint's cell. Its steps are worked out when they are wanted,
// so a game full of hints loads quickly, and opens the same after the techniques improve.
import { finish, type Work } from '../../kit/rules.js';
import { shapeOf, type Grid } from './grid.js';
import { findingPaths, type Candidate, type Step } from './hints.js';
import { lazyPatterns } from './lazy.js';
import type { Position } from './position.js';

export interface Hint extends Candidate {
  /** None for a wrong entry to erase. */
  steps: Step[];
}

const known = new WeakMap<Grid, Step[][]>();

/** The ways to a next digit from `cells`, which are a page of this position. The best is first. */
export function* reasoningFrom(cells: Grid, { puzzle, solution }: Position): Work<Step[][]> {
  if (!known.has(cells)) {
    const paths = yield* findingPaths(cells, shapeOf(puzzle), solution);
    const complete = (steps: Step[]) =>
      steps.length > 1 ? lazyPatterns.get().withAllRuledOut(steps, cells, puzzle) : steps;
    known.set(cells, paths.map(complete));
  }
  return known.get(cells)!;
}

export const cellPlacedBy = (steps: Step[]): number => steps.at(-1)!.placements[0]!.cell;

/** A position's hint with the steps that lead to it. */
export function hintOf(position: Position): Hint | null {
  const { hint, hintBasis, puzzle } = position;
  if (!hint?.value) return hint && { ...hint, steps: [] };
  // An earlier release's hint follows the easiest steps, which may not be the best way now.
  const steps = finish(reasoningFrom(hintBasis, position)).find(
    (path) => cellPlacedBy(path) === hint.cell,
  );
  if (steps) return { ...hint, steps };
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
