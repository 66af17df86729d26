// A step may list only the eliminations that lead on to its hint's digit. On the board, a candidate
// that its sentence rules out must not be left standing, so this adds the others.
import { digitsIn } from '../bits.js';
import { fitting } from '../edits.js';
import { shapeOf, type Grid, type Shape } from '../grid.js';
import type { Candidate, Step } from '../hints.js';
import type { Puzzle } from '../puzzle.js';

function isRuledOut(
  { cell, value }: Candidate,
  step: Step,
  { size, unitsOf, peers }: Shape,
): boolean {
  const { technique, cells, units, digits, claims, candidates, eliminations } = step;
  const isIn = (unit: number) => unitsOf[cell]!.includes(unit);
  const clashes = (other: Candidate) =>
    other.cell === cell
      ? other.value !== value
      : other.value === value && peers[cell]!.includes(other.cell);

  if (claims.length) return [...claims[0]!, ...claims.at(-1)!].every(clashes);
  if (cells.includes(cell)) return technique.startsWith('hidden') && !digits.includes(value);
  if (!digits.includes(value)) return false;
  if (/^naked|^pointing|claiming/.test(technique)) return isIn(units.at(-1)!);
  if (/x-wing|fish/.test(technique))
    return cells.some((other) => isIn(unitsOf[other]![units[0]! < size ? 1 : 0]!));
  return (
    /wing|peer|pointing/.test(technique) &&
    value === eliminations[0]!.value &&
    candidates.every((other) => other.value !== value || clashes(other))
  );
}

/** The steps from this grid, each with every candidate that its pattern rules out. */
export function withAllRuledOut(steps: Step[], grid: Grid, puzzle: Puzzle): Step[] {
  const isSame = (a: Candidate) => (b: Candidate) => a.cell === b.cell && a.value === b.value;
  let open = grid.flatMap((digit, cell) =>
    digit ? [] : digitsIn(fitting(puzzle, grid, cell)).map((value) => ({ cell, value })),
  );
  return (
    steps
      .map((step) => {
        if (!step.eliminations.length) return step;
        const eliminations = open.filter(
          (one) => step.eliminations.some(isSame(one)) || isRuledOut(one, step, shapeOf(puzzle)),
        );
        open = open.filter((one) => !eliminations.includes(one));
        return { ...step, eliminations };
      })
      // A step may find that those before it have done its work.
      .filter((step) => step.eliminations.length + step.placements.length)
  );
}
