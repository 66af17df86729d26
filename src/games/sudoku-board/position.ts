import { finish } from '../../kit/rules.js';
import { applyEdit, blankPage, type Edit, type Page } from './edits.js';
import type { Grid } from './grid.js';
import type { Candidate } from './hints.js';
import type { Puzzle } from './puzzle.js';
import { cellPlacedBy, reasoningFrom } from './reasoning.js';

/** As many edits as a record can hold beside everything else. */
export const undoLimit = ({ givens }: Puzzle): number => (givens.length > 81 ? 100 : 500);

export interface Entry {
  edit: Edit;
  /** Whether it is undone and redone together with the one before. */
  isJoined: boolean;
}

export interface Position {
  puzzle: Puzzle;
  solution: Grid;
  /** The undo history: `pages[i + 1]` is `pages[i]` after `history[i]`. The player is at `at`. */
  pages: Page[];
  history: Entry[];
  at: number;
  /** The digit that logic gives, or 0 to erase a wrong entry. */
  hint: Candidate | null;
  /** The digits that the hint's reasoning started from. */
  hintBasis: Grid;
  /** Cells that a hint was counted for, and that have not changed since. */
  hinted: number[];
  penalties: [hintsTaken: number, solved: number];
}

export const startPosition = (puzzle: Puzzle, solution: Grid): Position => ({
  puzzle,
  solution,
  pages: [blankPage(puzzle.givens)],
  history: [],
  at: 0,
  hint: null,
  hintBasis: puzzle.givens,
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

export function edit(position: Position, edit: Edit): Position | undefined {
  const { pages, history, at, puzzle } = position;
  const page = applyEdit(pageOf(position), edit, puzzle);
  if (!page) return undefined;
  const forgotten = at === undoLimit(puzzle) ? 1 : 0;
  return turnTo(position, {
    pages: [...pages.slice(forgotten, at + 1), page],
    history: [...history.slice(forgotten, at), { edit, isJoined: false }],
    at: at + 1 - forgotten,
  });
}

export function group(position: Position, count: number): Position | undefined {
  const { history, at } = position;
  if (at < 2 || history[at - 1]!.isJoined) return undefined;
  const join = (entry: Entry, i: number) =>
    i > at - count && i < at ? { ...entry, isJoined: true } : entry;
  return { ...position, history: history.map(join) };
}

/** Undo (−1) and redo (1). */
export function travel(position: Position, direction: -1 | 1): Position | undefined {
  let at = position.at + direction;
  while (at && position.history[at]?.isJoined) at += direction;
  return position.pages[at] && turnTo(position, { at });
}

/** Begins the history again from this page. */
const rewrite = (position: Position, page: Page): Position =>
  turnTo(position, { pages: [page], history: [], at: 0 });

export function lighten(position: Position, without: 'history' | 'notes'): Position {
  const page = pageOf(position);
  const blank = blankPage(page.cells);
  return rewrite(position, without === 'notes' ? blank : { ...page, covered: blank.covered });
}

export const solve = (position: Position): Position =>
  rewrite({ ...position, penalties: [position.penalties[0], 1] }, blankPage(position.solution));

const countHint = (position: Position): Position => ({
  ...position,
  penalties: [position.penalties[0] + 1, position.penalties[1]],
});

/** Goes back to the last page that had no mistake on it. A mistake since mended does not count. */
export function rewind(position: Position): Position | undefined {
  const { pages, at, solution } = position;
  const clean = pages.findLastIndex((page, i) => i <= at && !mistakes(page, solution).length);
  if (clean === at) return undefined;
  if (clean >= 0) return countHint(turnTo(position, { at: clean }));
  // The mistake is older than the history.
  const mended = pages[0]!.cells.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  return countHint(rewrite(position, blankPage(mended)));
}

/** The cell that a hint would be about. A wrong entry comes first: no reasoning holds while one stands. */
export function cellToHint(position: Position): number {
  const page = pageOf(position);
  return (
    mistakes(page, position.solution)[0] ??
    cellPlacedBy(finish(reasoningFrom(page.cells, position))[0]!)
  );
}

export function takeHint(position: Position, cell: number): Position | undefined {
  const { puzzle, solution, hinted } = position;
  const page = pageOf(position);
  const wrong = mistakes(page, solution);
  const isErasing = wrong.length > 0;
  if (isErasing ? !wrong.includes(cell) : page.cells[cell] !== 0) return undefined;
  if (position.hint && (!position.hint.value || !isErasing)) return undefined;
  const hint = { cell, value: isErasing ? 0 : solution[cell]! };
  const next = { ...position, hint, hintBasis: isErasing ? puzzle.givens : page.cells };
  return hinted.includes(cell) ? next : countHint({ ...next, hinted: [...hinted, cell] });
}
