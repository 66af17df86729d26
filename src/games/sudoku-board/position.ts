import { applyEdit, blankPage, type Edit, type Page } from './edits.js';
import type { Grid } from './grid.js';
import type { Candidate } from './hints.js';
import { stepsFrom } from './reasoning.js';

/** As many as a record can hold beside everything else. */
export const MAX_UNDO = 500;

export interface Position {
  givens: Grid;
  solution: Grid;
  /** The undo history: `pages[i + 1]` is `pages[i]` after `edits[i]`, and the player is at `at`. */
  pages: Page[];
  edits: Edit[];
  at: number;
  /** The digit that logic gives, or 0 to erase a wrong entry. */
  hint: Candidate | null;
  /** The digits that the hint's reasoning started from. */
  hintBasis: Grid;
  /** Cells that a hint was counted for, and that have not changed since. */
  hinted: number[];
  penalties: [hintsTaken: number, solved: number];
}

export const startPosition = (givens: Grid, solution: Grid): Position => ({
  givens,
  solution,
  pages: [blankPage(givens)],
  edits: [],
  at: 0,
  hint: null,
  hintBasis: givens,
  hinted: [],
  penalties: [0, 0],
});

export const pageOf = ({ pages, at }: Position): Page => pages[at]!;

export const mistakes = ({ cells }: Page, solution: Grid): number[] =>
  cells.flatMap((digit, cell) => (digit && digit !== solution[cell] ? [cell] : []));

/** Changes the page, and drops a hint that has been acted on or has lost a digit that it rests on. */
function turnTo(position: Position, change: Partial<Position>): Position {
  const next = { ...position, ...change };
  const { cells } = pageOf(next);
  const isKept = (cell: number) => cells[cell] === pageOf(position).cells[cell];
  const { hint, hintBasis } = position;
  const holds =
    hint && isKept(hint.cell) && hintBasis.every((digit, cell) => !digit || digit === cells[cell]);
  return { ...next, hint: holds ? hint : null, hinted: position.hinted.filter(isKept) };
}

export function edit(position: Position, move: Edit): Position | undefined {
  const { pages, edits, at, givens } = position;
  const page = applyEdit(pageOf(position), move, givens);
  if (!page) return undefined;
  const forgotten = at === MAX_UNDO ? 1 : 0;
  return turnTo(position, {
    pages: [...pages.slice(forgotten, at + 1), page],
    edits: [...edits.slice(forgotten, at), move],
    at: at + 1 - forgotten,
  });
}

/** Undo and redo. */
export const goTo = (position: Position, at: number): Position | undefined =>
  position.pages[at] && turnTo(position, { at });

/** Begins the history again from these digits. */
const rewrite = (position: Position, cells: Grid): Position =>
  turnTo(position, { pages: [blankPage(cells)], edits: [], at: 0 });

export const solve = (position: Position): Position =>
  rewrite({ ...position, penalties: [position.penalties[0], 1] }, position.solution);

const countHint = (position: Position): Position => ({
  ...position,
  penalties: [position.penalties[0] + 1, position.penalties[1]],
});

/** Goes back to the last page that had no mistake on it. A mistake since mended does not count. */
export function rewind(position: Position): Position | undefined {
  const { pages, at, solution } = position;
  const clean = pages.findLastIndex((page, i) => i <= at && !mistakes(page, solution).length);
  if (clean === at) return undefined;
  // The mistake may be older than the history.
  const mended = () => pages[0]!.cells.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  return countHint(goTo(position, clean) ?? rewrite(position, mended()));
}

/** The cell that a hint would be about. A wrong entry comes first: no reasoning holds while one stands. */
export function cellToHint(position: Position): number {
  const { cells } = pageOf(position);
  return (
    mistakes(pageOf(position), position.solution)[0] ?? stepsFrom(cells).at(-1)!.placements[0]!.cell
  );
}

export function takeHint(position: Position, cell: number): Position | undefined {
  const { givens, solution, hinted } = position;
  const page = pageOf(position);
  const wrong = mistakes(page, solution);
  const isErasing = wrong.length > 0;
  if (isErasing ? !wrong.includes(cell) : page.cells[cell] !== 0) return undefined;
  if (position.hint && (!position.hint.value || !isErasing)) return undefined;
  const hint = { cell, value: isErasing ? 0 : solution[cell]! };
  const next = { ...position, hint, hintBasis: isErasing ? givens : page.cells };
  return hinted.includes(cell) ? next : countHint({ ...next, hinted: [...hinted, cell] });
}
