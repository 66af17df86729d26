// The last stage: from rows of cells to grids, or to the reason why they make none.
import { Problem } from '../../../core/problem.js';
import { isSize, type Grid } from '../grid.js';
import { messages } from '../messages.js';
import { evenRows, isEmpty, splitAtSpacers, type Row } from './rows.js';

const BLANKS = '0._*xX—-';
const PENCIL_MARKS = /^(?=.)1?2?3?4?5?6?7?8?9?$/;

const isPencilled = ({ cells }: Row) =>
  Array.isArray(cells) && cells.every((cell) => PENCIL_MARKS.test(cell));

/** The rows' digits. A cell with several pencil marks is blank, in a grid with no other blanks. */
export function toGrid(rows: Row[], size: number): Grid {
  const grid: Grid = [];
  const marked = rows.length === 9 && rows.every(isPencilled) ? 0 : NaN;
  for (const { line, cells } of rows) {
    for (const symbol of cells) {
      const value = symbol.length > 1 ? marked : BLANKS.includes(symbol) ? 0 : Number(symbol);
      if (Number.isNaN(value) || value > size) {
        throw new Problem([messages.puzzleSymbol, { line, size, symbol: symbol.slice(0, 20) }]);
      }
      grid.push(value);
    }
  }
  return grid;
}

/** A line of dashes or stars is an empty row only where other rows use that symbol for blanks. */
function withoutBorders(paragraphs: Row[][]): Row[][] {
  const hasDigit = ({ cells }: Row) => /\d/.test(cells.toString());
  const used = new Set(['', '.']);
  for (const { cells } of paragraphs.flat().filter(hasDigit)) {
    for (const symbol of cells) used.add(symbol);
  }
  return paragraphs
    .map((rows) => rows.filter((row) => hasDigit(row) || used.has(row.cells[0]!)))
    .filter((rows) => !rows.every(isEmpty));
}

/** Why `height` rows like this one make no grid. */
function wrongWidth(row: Row, height: number): Problem {
  const { line } = row;
  const count = row.cells.length;
  // Sixteen cells on their own are a 4 × 4 puzzle with a symbol that this call will name.
  if (count === 16 && height === 1) toGrid([row], 4);
  const size = count === 16 || height % count === 0 ? count : count > 100 ? Math.sqrt(count) : NaN;
  return new Problem(
    Number.isInteger(size)
      ? [messages.puzzleSize, { line, size }]
      : [messages.puzzleCells, { line, count }],
  );
}

function wrongHeight(rows: Row[]): Problem {
  const { line, cells } = rows[0]!;
  return new Problem([messages.puzzleRows, { line, count: rows.length, size: cells.length }]);
}

/**
 * The grids in some paragraphs of rows, each with its first line. A paragraph may hold several
 * grids, and a grid may span several paragraphs, but never both: a short grid followed by a long
 * one would then pass for two good ones.
 */
export function* gridsIn(block: Row[][]): Generator<[Grid, number]> {
  const paragraphs = withoutBorders(block).map(evenRows);
  const height = paragraphs.flat().length;
  let open: Row[] = [];
  for (const rows of paragraphs) {
    const first = rows[0]!;
    const size = first.cells.length;
    if (size === 27 && rows.length === 3 && height === 3) {
      // A band on each line.
      yield [toGrid(rows, 9), first.line];
      return;
    }
    if (!isSize(size)) throw wrongWidth(first, height);

    for (const part of splitAtSpacers(rows, size)) {
      const fits = open[0]?.cells.length === size && open.length + part.length <= size;
      if (open.length && !fits) throw wrongHeight(open);
      open = open.concat(part);
      if (open.length < size) continue;
      if (open.length % size) throw wrongHeight(open);
      for (let i = 0; i < open.length; i += size) {
        yield [toGrid(open.slice(i, i + size), size), open[i]!.line];
      }
      open = [];
    }
  }
  if (open.length) throw wrongHeight(open);
}
