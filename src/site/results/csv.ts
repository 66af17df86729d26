/** It makes Excel read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** Spreadsheets run a cell that begins like this as a formula, even when it is quoted. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

export type Cell = string | number | null;

function writeCell(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

export const writeCsv = (rows: Cell[][]): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('');
