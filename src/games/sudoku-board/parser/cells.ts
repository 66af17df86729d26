// The second stage: what one line holds. Nothing here judges whether the cells make a puzzle.
import { isSize } from '../grid.js';

/** One character for each cell, or else one string, which may be empty or several pencil marks. */
export type Cells = string | string[];

const NOT_CELLS = /[^\d._*x—-]+/gi;
const QUOTES = /["'`‘’“”«»]/g;
const SEPARATORS = /[\s,;:|!/\\=+&<>()[\]{}\u2500-\u257f]+/;
const REMARK = /(^| )(#(?!\d)|\/\/).*/;
/** A row's name: `Row 3:`, `r3` or `C`. */
const LABEL = /^ *((row|r|ligne|سطر) ?\d|[a-j])[\s:|,;]/i;
/** Two letters together, other than those that stand for blanks and for a large grid's digits. */
const WORD = /\p{L}[^\P{L}a-gx]|[^\P{L}a-gx]\p{L}/iu;
const DATE = /^\s*(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})[\s,;]*$/;
/** Characters that only a border is drawn with. */
const BORDER = /[+=\u2500-\u257f]/;

const cellCount = (text: string) => text.replace(NOT_CELLS, '').length;
const tokensOf = (text: string) => text.split(SEPARATORS).filter(Boolean);

/**
 * Whole puzzles, each written without a break, among any other columns. A run that is only nearly
 * right is kept too, so that it is refused and not passed over.
 */
function runsIn(text: string): string[] {
  const runs = tokensOf(text).filter((token) => token.length > 13 && /\d/.test(token));
  const long = runs.filter((run) => run.length > 30 && cellCount(run) > 0.9 * run.length);
  return long.length ? long : runs.filter((run) => /^[0-4._*x-]{14,18}$/i.test(run));
}

/** The cells of a spreadsheet, table or array row, where an empty field is a blank. */
function fieldsIn(text: string): string[] | undefined {
  for (const delimiter of ',;\t|') {
    const parts = (delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text).split(delimiter);
    if (parts.length < 4) continue;
    // Spreadsheets may write 5 as 5.0.
    const fields = parts.map((part) => part.trim().replace(/^(\d)[.,]00?$/, '$1'));
    // Where blanks are written out, a last delimiter only ends the row.
    if (!fields.at(-1) && isSize(fields.length - 1) && /[0.]/.test(fields.join())) fields.pop();

    const filled = fields.filter(Boolean);
    const odd = filled.filter((field) => field.length > 1 || !cellCount(field));
    // A row with a stray value is still a row, to be refused for that value.
    const isMostlyCells =
      filled.length > 2 * odd.length && (isSize(fields.length) || !SEPARATORS.test(odd.join('')));
    if (!odd.length || isMostlyCells) return fields;
  }
  return undefined;
}

/** One blank symbol repeated may be an empty row, and dots an empty puzzle. The rest are borders. */
function isAllBlank(text: string, symbols: string): boolean {
  const count = cellCount(symbols);
  if (new Set(symbols.toLowerCase()).size > 1 || BORDER.test(text)) return false;
  return isSize(count) || (symbols[0] === '.' && isSize(Math.sqrt(count)));
}

/** Whether each token is one cell: in a row of pencil marks, or of a grid with numbers above 9. */
function isCellByCell(tokens: string[]): boolean {
  if (tokens.length === 9) return tokens.some((token) => token.length !== 9);
  return (
    tokens.length > 9 && tokens.length < 27 && tokens.every((token) => /^([12]\d|.)$/.test(token))
  );
}

/**
 * The rows or whole puzzles on a line: usually one, none for a border or a comment, and `undefined`
 * for a title.
 */
export function cellsOn(line: string): Cells[] | undefined {
  // Most lines of a large file are bare rows, puzzles or gaps, which need none of the care below.
  if (/^([\d.]{9}|[\d.]{81})$/.test(line)) return [line];
  if (line.length < 3) return /[\p{L}\d]/u.test(line) ? undefined : [];
  let text = line.replace(QUOTES, ' ');
  const runs = runsIn(text);
  if (runs.length) return runs;

  text = text.replace(REMARK, '').replace(LABEL, '');
  const fields = fieldsIn(text);
  if (fields) return [fields];

  const letters = text.replace(/[\P{L}xX]+/gu, '').length;
  if (WORD.test(text) || (letters && letters >= cellCount(text))) {
    // A title, unless it is mostly cells: a spaced puzzle after a name, or a line to be refused.
    if (cellCount(text) < Math.max(36, 2 * letters) || !/\d/.test(text)) return undefined;
    text = text.slice(text.search(/[:=][^:=]*$/) + 1);
  }

  const tokens = tokensOf(text);
  const symbols = tokens.join('');
  if (!/\d/.test(symbols)) return isAllBlank(text, symbols) ? [symbols] : [];
  // A puzzle's number, or its date.
  if (symbols.length < 4 || (!isSize(symbols.length) && DATE.test(text))) return undefined;
  return [isCellByCell(tokens) ? tokens : symbols];
}
