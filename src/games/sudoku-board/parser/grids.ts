// The last stage: from rows of cells to grids, or to the reason why they make none.
import { Problem } from '../../../kit/rules.js';
import { isSize, type Grid } from '../grid.js';
import { messages } from '../messages.js';
import { evenRows, isEmpty, splitAtSpacers, type Row } from './rows.js';

const BLANKS = '0._*xX—-';
const PENCIL_MARKS = /^(?=.)1?2?3?4?5?6?7?8?9?$/;

const isPencilled = ({ cells }: Row) =>
  Array.isArray(cells) && cells.every((cell) => PENCIL_MARKS.test(cell));

/**
 * How a 12 × 12 or 16 × 16 grid writes its digits: as numbers, or as 1 to 9 and then letters, or as
 * letters from A, or from 0.
 */
function largeDigits(rows: Row[], size: number): (symbol: string) => number {
  const symbols = rows.flatMap(({ cells }) => [...cells]);
  const numberOf = (symbol: string) => (/^[a-p]$/i.test(symbol) ? parseInt(symbol, 36) : +symbol);
  const isBlank = (symbol: string) => /^[._*x—-]*$/i.test(symbol);
  const zeros = symbols.filter((symbol) => numberOf(symbol) === 0 && symbol).length;
  const isAllLetters = !symbols.some((symbol) => /[1-9]/.test(symbol));
  const lacksHighest = !symbols.some((symbol) => numberOf(symbol) === size);
  const isZeroADigit =
    !isAllLetters && zeros && zeros <= size && (lacksHighest || symbols.some(isBlank));
  return (symbol) => {
    if (isBlank(symbol)) return 0;
    const number = numberOf(symbol);
    return isZeroADigit ? number + 1 : isAllLetters && number ? number - 9 : number;
  };
}

/** Up to 9 × 9, a cell with several pencil marks is blank, in a grid with no other blanks. */
function smallDigits(rows: Row[]): (symbol: string) => number {
  const marked = rows.length === 9 && rows.every(isPencilled) ? 0 : NaN;
  return (symbol) => (symbol.length > 1 ? marked : BLANKS.includes(symbol) ? 0 : Number(symbol));
}

export function toGrid(rows: Row[], size: number): Grid {
  const grid: Grid = [];
  const digitOf = size > 9 ? largeDigits(rows, size) : smallDigits(rows);
  for (const { line, cells } of rows) {
    for (const symbol of cells) {
      const value = digitOf(symbol);
      if (!Number.isInteger(value) || value < 0 || value > size) {
        throw new Problem([messages.puzzleSymbol, { line, size, symbol: symbol.slice(0, 20) }]);
      }
      grid.push(value);
    }
  }
  return grid;
}

/** A line of dashes or stars is an empty row only where other rows use that symbol for blanks. */
function withoutBorders(paragraphs: Row[][]): Row[][] {
  const hasDigit = ({ cells }: Row) => /[\da-p]/i.test(cells.toString());
  const used = new Set(['', '.']);
  const widths = new Set<number>();
  for (const { cells } of paragraphs.flat().filter(hasDigit)) {
    widths.add(cells.length);
    for (const symbol of cells) used.add(symbol);
  }
  const isEmptyRow = ({ cells }: Row) =>
    used.has(cells[0]!) && (cells.length <= 9 || Array.isArray(cells) || widths.has(cells.length));
  return paragraphs
    .map((rows) => rows.filter((row) => hasDigit(row) || isEmptyRow(row)))
    .filter((rows) => !rows.every(isEmpty));
}

/** Why `height` rows like this one make no grid. */
function wrongWidth(row: Row, height: number): Problem {
  const { line } = row;
  const count = row.cells.length;
  const size = height % count === 0 ? count : count > 100 ? Math.sqrt(count) : NaN;
  return new Problem(
    Number.isInteger(size)
      ? [messages.puzzleSize, { line, size }]
      : [messages.puzzleCells, { line, count }],
  );
}

function wrongHeight(rows: Row[]): Problem {
  const { line, cells } = rows[0]!;
  // Sixteen cells on their own are a 4 × 4 puzzle with a symbol that this call will name.
  if (rows.length === 1 && cells.length === 16) toGrid(rows, 4);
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

    for (const group of splitAtSpacers(rows, size)) {
      const fits = open[0]?.cells.length === size && open.length + group.length <= size;
      if (open.length && !fits) throw wrongHeight(open);
      open = open.concat(group);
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
