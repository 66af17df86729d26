import { noteBit } from './bits.js';
import { shapeOf, type Grid } from './grid.js';
import type { Puzzle } from './puzzle.js';

export const COLORS = 4;

/** What the player has written. A cell's notes are a set: bit 0 for the digit 1, and so on. */
export interface Page {
  cells: Grid;
  notes: number[];
  /** The notes that entries have taken away, which come back when those entries go. */
  covered: number[];
  /** From 1 to `COLORS`, or 0 for none. */
  colors: number[];
}

/**
 * The moves that write on the page, which are the ones that can be undone. `write` gives back the
 * notes that the cell's old digit covered. `set` does not, and is how older records replay.
 */
export type Edit = CellEdit | { type: 'fill-notes' | 'keep-notes' };

export interface CellEdit {
  type: 'set' | 'write' | 'note' | 'color';
  cell: number;
  value: number;
}

export function blankPage(cells: Grid): Page {
  const none = cells.map(() => 0);
  return { cells, notes: none, covered: none, colors: none };
}

/** The set of digits that none of a cell's peers holds. */
export function fitting(puzzle: Puzzle, grid: Grid, cell: number): number {
  const { size, peers } = shapeOf(puzzle);
  return peers[cell]!.reduce((left, peer) => left & ~noteBit(grid[peer]!), (1 << size) - 1);
}

export function fillNotes(page: Page, puzzle: Puzzle): Page {
  const { givens } = puzzle;
  const notes = page.cells.map((digit, cell) => (digit ? 0 : fitting(puzzle, page.cells, cell)));
  const covered = notes.map((set, cell) =>
    givens[cell] ? 0 : fitting(puzzle, givens, cell) & ~set,
  );
  return { ...page, notes, covered };
}

/** Fills in only the cells that have no notes, so whatever the player has ruled out stays out. */
function keepNotes(page: Page, puzzle: Puzzle): Page {
  const filled = fillNotes(page, puzzle);
  const isOwn = (cell: number) => !!(page.cells[cell] ? page.covered : page.notes)[cell];
  return {
    ...page,
    notes: page.notes.map((set, cell) => (isOwn(cell) ? set : filled.notes[cell]!)),
    covered: page.covered.map((set, cell) => (isOwn(cell) ? set : filled.covered[cell]!)),
  };
}

function enter(page: Page, { type, cell, value }: CellEdit, puzzle: Puzzle): Page {
  const old = page.cells[cell]!;
  const cells = page.cells.with(cell, value);
  const entries = cells.map((digit, i) => (puzzle.givens[i] ? 0 : digit));
  const notes = [...page.notes];
  const covered = [...page.covered];
  if (!old && !value) notes[cell] = covered[cell] = 0;
  for (const other of [cell, ...shapeOf(puzzle).peers[cell]!]) {
    // A digit covers all of its own cell's notes, and only itself in a peer's.
    const reach = (digit: number) => (digit && other === cell ? ~0 : noteBit(digit));
    const freed = type === 'write' && !cells[other] ? covered[other]! & reach(old) : 0;
    const back = freed && freed & fitting(puzzle, entries, other);
    const changed = back | (notes[other]! & reach(value));
    notes[other]! ^= changed;
    covered[other]! ^= changed;
  }
  return { ...page, cells, notes, covered };
}

function write(page: Page, edit: Edit, puzzle: Puzzle): Page {
  if (!('cell' in edit)) return (edit.type === 'fill-notes' ? fillNotes : keepNotes)(page, puzzle);
  const { type, cell, value } = edit;
  const digit = page.cells[cell];
  if (digit === undefined) return page;
  if (type === 'color') return { ...page, colors: page.colors.with(cell, value) };
  if (puzzle.givens[cell] || value > shapeOf(puzzle).size) return page;
  if (type !== 'note') return value && value === digit ? page : enter(page, edit, puzzle);
  if (digit) return page;
  return {
    ...page,
    notes: page.notes.with(cell, page.notes[cell]! ^ noteBit(value)),
    covered: page.covered.with(cell, page.covered[cell]! & ~noteBit(value)),
  };
}

/** The page after an edit, or `undefined` if the edit is not allowed or changes nothing in view. */
export function applyEdit(page: Page, edit: Edit, puzzle: Puzzle): Page | undefined {
  const next = write(page, edit, puzzle);
  const isChanged = (['cells', 'notes', 'colors'] as const).some((layer) =>
    page[layer].some((value, cell) => value !== next[layer][cell]),
  );
  return isChanged ? next : undefined;
}
