// The last stage: from rows of cells to grids, or to the reason why they make none.
import { range } from '../../../core/lists.js';
import { Problem } from '../../../core/problem.js';
import { isSize, type Grid } from '../grid.js';
import { problems } from '../problems.js';
import type { Cells } from './cells.js';

export interface Row {
  line: number;
  cells: Cells;
}

const BLANKS = '0._*xX—-';
const PENCIL_MARKS = /^(?=.)1?2?3?4?5?6?7?8?9?$/;

/** The rows' digits. A cell with several pencil marks is blank, in a grid with no other blanks. */
export function toGrid(rows: Row[], size: number): Grid {
  const grid: Grid = [];
  const hasMarks =
    size === 9 &&
    rows.every(
      ({ cells }) => Array.isArray(cells) && cells.every((cell) => PENCIL_MARKS.test(cell)),
    );
  for (const { line, cells } of rows) {
    for (const symbol of cells) {
      const isLong = symbol.length > 1;
      const value = (isLong ? hasMarks : BLANKS.includes(symbol)) ? 0 : isLong ? NaN : +symbol;
      if (!(value <= size)) {
        throw new Problem([problems.puzzleSymbol, { line, size, symbol: symbol.slice(0, 20) }]);
      }
      grid.push(value);
    }
  }
  return grid;
}

const isEmpty = ({ cells }: Row) => Array.isArray(cells) && !cells.some(Boolean);
const hasDigit = ({ cells }: Row) => /\d/.test(cells.toString());

/** The list without the empty items at its two ends. */
const trimmed = <Item>(items: Item[], isFilled: (item: Item) => boolean) =>
  items.slice(items.findIndex(isFilled), items.findLastIndex(isFilled) + 1);

function commonWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

/** A sheet may be wider than its puzzle, by empty columns or by a column of row numbers. */
function withoutMargins(rows: Row[], width: number): Row[] {
  if (isSize(width)) return rows;
  const isUsed = (column: number) => rows.some(({ cells }) => cells[column]);
  const filled = rows.filter((row) => !isEmpty(row));
  const first = Number(filled[0]!.cells[0]);
  const isNumbered =
    filled.length === width - 1 &&
    first < 2 &&
    filled.every(({ cells }, i) => cells[0] === `${first + i}`);
  const used = range(width).filter(isUsed);
  const inner = range(used.at(-1)! + 1).slice(used[0]);
  const columns = isNumbered ? range(width).slice(1) : isSize(inner.length) ? inner : used;
  if (!isSize(columns.length) || (!isNumbered && columns.length > filled.length)) return rows;
  return rows.map(({ line, cells }) => ({
    line,
    cells: columns.map((column) => cells[column] ?? ''),
  }));
}

/** A spreadsheet's empty rows are the puzzle's own if that makes it square, and spacers if not. */
function splitAtSpacers(rows: Row[], size: number): Row[][] {
  const inner = trimmed(rows, (row) => !isEmpty(row));
  if (rows.length === size) return [rows];
  if (inner.length === size) return [inner];
  const parts: Row[][] = [[]];
  for (const row of inner) {
    if (isEmpty(row)) parts.push([]);
    else parts.at(-1)!.push(row);
  }
  return parts.filter((part) => part.length);
}

/** The rows of one paragraph, all of one width. */
function evenRows(rows: Row[]): Row[] {
  const width = commonWidth(
    rows.some((row) => !isEmpty(row)) ? rows.filter((row) => !isEmpty(row)) : rows,
  );
  // Column numbers above the grid, where there is one row too many without them.
  const heading = [...rows[0]!.cells].join('');
  if (rows.length > 1 && rows.length % 3 === 1 && /^0?12345678?9?$/.test(heading))
    return evenRows(rows.slice(1));
  for (const { line, cells } of rows) {
    if (cells.length !== width) {
      throw new Problem([problems.puzzleRow, { line, count: cells.length, size: width }]);
    }
  }
  return withoutMargins(rows, width);
}

/** The grids in some paragraphs of rows, each with its first line. A grid may span paragraphs. */
export function* gridsIn(paragraphs: Row[][]): Generator<[Grid, number]> {
  // A line of dashes or stars is an empty row only where that symbol is used for blanks.
  const used = new Set(['.']);
  for (const rows of paragraphs) {
    for (const row of rows) if (hasDigit(row)) for (const symbol of row.cells) used.add(symbol);
  }
  const isBorder = (row: Row) => !hasDigit(row) && !!row.cells[0] && !used.has(row.cells[0]);

  let open: Row[] = [];
  const wrongHeight = () =>
    new Problem([
      problems.puzzleRows,
      { line: open[0]!.line, count: open.length, size: open[0]!.cells.length },
    ]);

  for (const paragraph of paragraphs) {
    const kept = paragraph.filter((row) => !isBorder(row));
    if (!kept.length || (!open.length && kept.every(isEmpty) && kept.length < 3)) continue;
    const rows = evenRows(kept);
    const { line, cells } = rows[0]!;
    const size = cells.length;
    if (size === 27 && rows.length === 3) {
      yield [toGrid(rows, 9), line];
      continue;
    }
    if (!isSize(size)) {
      const isSquare = rows.length > 1 && paragraphs.flat().length % size === 0;
      throw new Problem(
        isSquare
          ? [problems.puzzleSize, { line, size }]
          : [problems.puzzleCells, { line, count: size }],
      );
    }
    if (open.length && size !== open[0]!.cells.length) throw wrongHeight();
    for (const part of open.length || rows.length < size ? [rows] : splitAtSpacers(rows, size)) {
      if (open.length && open.length + part.length > size) throw wrongHeight();
      open = open.concat(part);
      if (open.length < size) continue;
      if (open.length % size) throw wrongHeight();
      for (let i = 0; i < open.length; i += size)
        yield [toGrid(open.slice(i, i + size), size), open[i]!.line];
      open = [];
    }
  }
  if (open.length) throw wrongHeight();
}
