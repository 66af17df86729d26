import { shapeOf, sizeOf, type Grid } from './grid.js';
import { nextPlacement, type Candidate, type Step } from './hints.js';

// A position and a record hold only a hint's cell. Its steps are worked out when they are wanted,
// so a game full of hints loads quickly, and opens the same after the techniques improve.

export interface Hint extends Candidate {
  /** None for a wrong entry to erase. */
  steps: Step[];
}

const known = new WeakMap<Grid, Step[]>();

export function stepsFrom(cells: Grid): Step[] {
  if (!known.has(cells)) known.set(cells, nextPlacement(cells));
  return known.get(cells)!;
}

/** A position's hint with the steps that lead to it. */
export function hintOf({
  hint,
  hintBasis,
}: {
  hint: Candidate | null;
  hintBasis: Grid;
}): Hint | null {
  if (!hint?.value) return hint && { ...hint, steps: [] };
  const steps = stepsFrom(hintBasis);
  if (steps.at(-1)!.placements[0]!.cell === hint.cell) return { ...hint, steps };
  // The record's hint came from other reasoning than ours. Its digit is still the solution's.
  const { cell, value } = hint;
  const units = shapeOf(sizeOf(hintBasis)).unitsOf[cell]!.slice(2);
  const trial = {
    placements: [hint],
    eliminations: [],
    cells: [cell],
    candidates: [hint],
    units,
    digits: [value],
    claims: [],
  };
  return { ...hint, steps: [{ technique: 'trial', ...trial }] };
}
