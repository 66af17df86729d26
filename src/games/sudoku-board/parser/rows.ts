// The third stage: from the lines of a paragraph to rows of one width, without what surrounds them.
import { Problem, range } from '../../../kit/rules.js';
import { isSize } from '../grid.js';
import { messages } from '../messages.js';
import type { Cells } from './cells.js';

export interface Row {
  line: number;
  cells: Cells;
}

/** A spreadsheet's row with nothing in it. */
export const isEmpty = ({ cells }: Row): boolean => Array.isArray(cells) && !cells.some(Boolean);

/** Whether some cell is too large for a 4 × 4. */
export const isBeyondFour = (cells: Cells): boolean => /[5-9a-p]|1\d/i.test([...cells].join());

/** Whether some cell is too large for a 9 × 9. */
const isBeyondNine = ({ cells }: Row) => /[a-p]|1\d/i.test([...cells].join());

const isFilled = (row: Row) => !isEmpty(row);

function commonWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/** Column numbers look like a row of digits, so they count only where they are one row too many. */
function withoutHeading(rows: Row[]): Row[] {
  const first = [...rows[0]!.cells].join('');
  const isHeading =
    first.length === 9
      ? rows.length > 1 && rows.length % 3 === 1 && /012345678|123456789/.test(first)
      : [13, 17].includes(rows.length) && /^123456789101112(13141516)?$/.test(first);
  return isHeading ? rows.slice(1) : rows;
}

/** Which columns of a sheet that is too wide are neither row numbers nor empty margins. */
function puzzleColumns(rows: Row[], width: number): number[] {
  const first = rows[0]!.cells[0] === '0' ? 0 : 1;
  const isNumbered = rows.every(({ cells }, i) => cells[0] === `${first + i}`);
  if (isNumbered && rows.length === width - 1) return range(width).slice(1);
  const used = range(width).filter((column) => rows.some(({ cells }) => cells[column]));
  const span = range(used.at(-1)! + 1).slice(used[0]);
  return isSize(span.length) ? span : used;
}

/** The rows of a paragraph that is not all empty. Throws if they differ in width. */
export function evenRows(paragraph: Row[]): Row[] {
  const width = commonWidth(paragraph.filter(isFilled));
  const rows = withoutHeading(
    paragraph.filter((row) => isFilled(row) || row.cells.length === width),
  );
  for (const { line, cells } of rows) {
    const count = cells.length;
    if (count !== width) throw new Problem([messages.puzzleRow, { line, count, size: width }]);
  }
  // Twelve or sixteen columns of small digits are more likely a smaller grid with margins.
  const isAllGrid = isSize(width) && (width <= 9 || rows.some(isBeyondNine));
  const columns = isAllGrid || rows.length < 4 ? [] : puzzleColumns(rows, width);
  if (!isSize(columns.length)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: columns.map((column) => cells[column]!) }));
}

/** A spreadsheet's empty rows are the puzzle's own if that makes it square, and spacers if not. */
export function splitAtSpacers(rows: Row[], size: number): Row[][] {
  if (rows.length <= size) return [rows];
  const span = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
  if (span.length === size) return [span];
  const groups: Row[][] = [[]];
  for (const row of span) {
    if (isEmpty(row)) groups.push([]);
    else groups.at(-1)!.push(row);
  }
  return groups;
}
