// Which candidates a step of a hint draws, so that its sentence is true of what is on the board.
import { digitsIn, noteBit } from '../../bits.js';
import { fitting, type CellEdit, type Page } from '../../edits.js';
import { shapeOf } from '../../grid.js';
import type { Candidate, Step } from '../../hints.js';
import type { Position } from '../../position.js';

/** How a candidate is drawn. `hollow` is supposed false, and `earlier` went in an earlier step. */
export type Look = 'plain' | 'lit' | 'hollow' | 'gone' | 'earlier';

export interface Mark {
  digit: number;
  look: Look;
  /** Whether the player has it among their own notes. */
  isNoted: boolean;
}

const EVERY_DIGIT = ~0;

const setAt = (cell: number, candidates: Candidate[]): number =>
  candidates.reduce((set, other) => (other.cell === cell ? set | noteBit(other.value) : set), 0);

const eliminationsOf = (steps: Step[]) => steps.flatMap((step) => step.eliminations);

/**
 * For each cell, what the last of these steps shows there, or `undefined` to leave the player's own
 * notes. The digits that the step speaks of are drawn as they truly stand, whatever is noted.
 */
export function marksOf(
  steps: Step[],
  { puzzle, hintBasis }: Position,
  { notes }: Page,
): (Mark[] | undefined)[] {
  const { technique, placements, eliminations, candidates, claims, cells, units, sums } =
    steps.at(-1)!;
  const { unitsOf } = shapeOf(puzzle);
  const earlier = eliminationsOf(steps.slice(0, -1));
  const shown = [...candidates, ...placements, ...eliminations];
  const spokenOf = shown.reduce((set, { value }) => set | noteBit(value), 0);
  const hollow = claims.filter((_, i) => i % 2 === 0).flat();
  // Such a step is about all the candidates of its lit cells, so none of them is picked out.
  const isAboutCells = !!sums || technique === 'leftovers';
  const isAboutOneDigit = placements.length > 0 && !/naked|trial/.test(technique);

  // A cell that showed only some of its candidates would seem to have no others.
  const digitsToDraw = (cell: number, atHand: number) => {
    const isInvolved = cells.includes(cell) || setAt(cell, shown);
    const isInUnit = unitsOf[cell]!.some((unit) => units.includes(unit));
    const isInArgument = eliminations.length && !isAboutCells && (isInUnit || atHand & spokenOf);
    if (setAt(cell, earlier) || isInArgument || (isInvolved && !isAboutOneDigit))
      return EVERY_DIGIT;
    return isInvolved || (isInUnit && technique === 'hidden-single') ? spokenOf : 0;
  };

  return hintBasis.map((digit, cell) => {
    if (digit) return undefined;
    const possible = fitting(puzzle, hintBasis, cell);
    const drawn = digitsToDraw(cell, possible | notes[cell]!);
    if (!(drawn & (possible | notes[cell]!))) return undefined;
    const looks: [Look, number][] = [
      ['earlier', setAt(cell, earlier)],
      ['gone', setAt(cell, eliminations)],
      ['hollow', setAt(cell, hollow)],
      ['lit', setAt(cell, isAboutCells && technique !== 'cage-pointing' ? placements : shown)],
    ];
    return digitsIn((possible & drawn) | (notes[cell]! & ~drawn)).map((digit) => ({
      digit,
      look: looks.find(([, set]) => set & noteBit(digit))?.[0] ?? 'plain',
      isNoted: !!(notes[cell]! & noteBit(digit)),
    }));
  });
}

/** The edits that take these steps' eliminations out of the notes. A cell with none gets the rest. */
export function editsToApply(steps: Step[], { puzzle }: Position, page: Page): CellEdit[] {
  const eliminations = eliminationsOf(steps);
  return page.notes.flatMap((notes, cell) => {
    const gone = setAt(cell, eliminations);
    if (!gone || page.cells[cell]) return [];
    const left = notes & ~gone || fitting(puzzle, page.cells, cell) & ~gone;
    return digitsIn(left ^ notes).map((value) => ({ type: 'note' as const, cell, value }));
  });
}
