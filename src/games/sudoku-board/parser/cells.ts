// The second stage: what one line holds. Nothing here judges whether the cells make a puzzle.
import { isSize } from '../grid.js';

/** One character for each cell, or one string: empty for a blank, or several pencil marks. */
export type Cells = string | string[];

const NOT_CELLS = /[^\d._*x—-]/gi;
const SEPARATORS = /[\s,;:|!/\\=+<>()[\]{}\u2500-\u257f]+/;
/** Two letters together, other than those that stand for blanks and for a large grid's digits. */
const WORD = /\p{L}[^\P{L}a-gx]|[^\P{L}a-gx]\p{L}/iu;
/** A row's name: `Row 3:`, `r3` or `C`. */
const LABEL = /^ *((row|r|ligne|سطر) ?\d|[a-j])[\s:|,;]/i;
const DATE = /^\W*(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})\W*$/;

const cellCount = (text: string) => text.replace(NOT_CELLS, '').length;

/** Whole puzzles, each written without a break, among any other columns. */
function runsAmong(tokens: string[], isAlone: boolean): string[] {
  // A run that is nearly right is kept, so that it is refused and not passed over.
  const long = tokens.filter(
    (token) => token.length > 30 && /\d/.test(token) && cellCount(token) > 0.9 * token.length,
  );
  if (long.length || isAlone) return long;
  return tokens.filter((token) => /^(?=.*\d)[0-4._*x-]{16}$/i.test(token));
}

/** The cells of a spreadsheet, table or array row, where an empty field is a blank. */
function fieldsOf(line: string): string[] | undefined {
  for (const delimiter of ',;\t|') {
    const inner = delimiter === '|' ? line.trim().replace(/^\||\|$/g, '') : line;
    const fields = inner
      .split(delimiter)
      .map((field) => field.trim().replace(/^(\d)[.,]00?$/, '$1'));
    if (fields.length < 4) continue;
    if (fields.every((field) => field.length < 2)) return fields;
  }
  return undefined;
}

/**
 * The rows or whole puzzles on a line: usually one, none for a border or a comment, and `undefined`
 * for a title.
 */
export function cellsOn(line: string): Cells[] | undefined {
  const all = line.split(SEPARATORS).filter(Boolean);
  const runs = runsAmong(all, all.length === 1);
  if (runs.length) return runs;

  let text = line.replace(/(#|\/\/).*/, '').replace(LABEL, '');
  const letters = text.replace(/\P{L}|x/giu, '').length;
  if (WORD.test(text) || letters >= Math.max(1, cellCount(text))) {
    // A title, unless it is mostly cells: a spaced puzzle after a name, or a line to be refused.
    if (cellCount(text) < Math.max(36, 2 * letters) || !/\d/.test(text)) return undefined;
    text = text.slice(text.search(/[:=][^:=]*$/) + 1);
  }
  if (DATE.test(text) && cellCount(text) === 10) return undefined;

  const fields = fieldsOf(text);
  if (fields) return [fields];
  const tokens = text.split(SEPARATORS).filter(Boolean);
  const symbols = tokens.join('');
  if (!/\d/.test(symbols)) {
    // One blank symbol repeated may be an empty row or an empty puzzle. Anything else is a border.
    const isBlank = !/[+=\u2500-\u257f]/.test(text) && new Set(symbols.toLowerCase()).size === 1;
    return isBlank &&
      cellCount(symbols) &&
      (isSize(symbols.length) || isSize(Math.sqrt(symbols.length)))
      ? [symbols]
      : [];
  }
  // Too short for a row: a puzzle's or a page's number.
  if (symbols.length < 4) return undefined;
  // Nine groups are a row of pencil marks, unless they are the nine rows of a puzzle.
  const isRow =
    tokens.length === 9
      ? tokens.some((token) => token.length !== 9)
      : tokens.length > 9 &&
        tokens.length < 27 &&
        tokens.every((token) => /^(1\d|2[0-5]|.)$/.test(token));
  return [isRow ? tokens : symbols];
}
