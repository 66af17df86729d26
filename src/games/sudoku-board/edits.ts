import { sizeOf, shapeOf, type Grid } from './grid.js';

/** What the player has written. A cell's notes are a set: bit 0 for the digit 1, and so on. */
export interface Page {
  cells: Grid;
  notes: number[];
}

/** The moves that write on the page, which are the ones that can be undone. */
export type Edit = { type: 'set' | 'note'; cell: number; value: number } | { type: 'fill-notes' };

export const noteBit = (digit: number): number => (1 << digit) >> 1;

export const blankPage = (givens: Grid): Page => ({ cells: givens, notes: givens.map(() => 0) });

function write({ cells, notes }: Page, edit: Edit): Page {
  const { size, peers } = shapeOf(sizeOf(cells));
  if (edit.type === 'fill-notes') {
    const fitting = (cell: number) =>
      peers[cell]!.reduce((left, peer) => left & ~noteBit(cells[peer]!), (1 << size) - 1);
    return { cells, notes: cells.map((digit, cell) => (digit ? 0 : fitting(cell))) };
  }
  const { cell, value } = edit;
  const page = { cells: [...cells], notes: [...notes] };
  if (edit.type === 'note') {
    if (!cells[cell]) page.notes[cell]! ^= noteBit(value);
  } else if (value !== cells[cell] || !value) {
    page.cells[cell] = value;
    page.notes[cell] = 0;
    for (const peer of peers[cell]!) page.notes[peer]! &= ~noteBit(value);
  }
  return page;
}

/** The page after an edit, or `undefined` if the edit is not allowed or changes nothing. */
export function applyEdit(page: Page, edit: Edit, givens: Grid): Page | undefined {
  if ('cell' in edit && (givens[edit.cell] !== 0 || edit.value > sizeOf(givens))) return undefined;
  const next = write(page, edit);
  const isChanged = page.cells.some(
    (digit, i) => digit !== next.cells[i] || page.notes[i] !== next.notes[i],
  );
  return isChanged ? next : undefined;
}
