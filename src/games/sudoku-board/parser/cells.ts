// The second stage: what one line holds. Nothing here judges whether the cells make a puzzle.
import { isSize } from '../grid.js';
import { solutions } from '../solver.js';

/** One character for each cell, or else one string, which may be empty or several pencil marks. */
export type Cells = string | string[];

const NOT_CELLS = /[^\d._*x—-]+/gi;
const QUOTES = /["'`‘’“”«»]/g;
const SEPARATORS = /[\s,;:|!/\\=+&<>()[\]{}\u2500-\u257f]+/;
export const REMARK = /(^| )(#(?!\d)|\/\/).*/;
/** A row's name: `Row 3:`, `r3` or `C`. */
const LABEL = /^ *((row|r|ligne|سطر) ?\d|[a-j])[\s:|,;]/i;
/** Two letters together, other than those that stand for blanks and for a large grid's digits. */
const WORD = /\p{L}[^\P{L}a-gx]|[^\P{L}a-gx]\p{L}/iu;
export const DATE = /^\s*(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})[\s,;]*$/;
/** The heading of a sheet with a column for each of 81 cells. */
const COLUMN_NUMBERS = /\b78\W+79\W+80\b/;
const EMPTY_FIELD = /^ *[,;\t]|[,;\t] *[,;\t]/;
/** Characters that only a border is drawn with. */
const BORDER = /[+=\u2500-\u257f]/;

const cellCount = (text: string) => text.replace(NOT_CELLS, '').length;
const tokensOf = (text: string) => text.split(SEPARATORS).filter(Boolean);

/** A cell of a 12 × 12 or 16 × 16 grid. */
const LARGE_CELL = /^([01]?\d|[a-px]|[._*—-]{0,2})$/i;
const LARGE_RUN = /^([\dA-PXx._*—-]+|[\da-px._*—-]+)$/;
const LARGE_COUNTS = [12, 16, 144, 256];

/** Whether this is digits among many of one other symbol, as a puzzle is whatever its blank. */
function looksLikeCells(text: string): boolean {
  const others = text.replace(/[1-9]/g, '');
  const blank = others[others.length >> 1] ?? '';
  const strays = others.replaceAll(blank, '').length;
  const digits = text.length - others.length;
  return text.length > 13 && digits > 2 && digits < 0.7 * text.length && strays < text.length / 12;
}

/**
 * Whole puzzles, each written without a break, among any other columns. A run that is only nearly
 * right is kept too, so that it is refused and not passed over.
 */
function runsIn(tokens: string[]): string[] {
  const runs = tokens.filter((token) => token.length > 13);
  const long = runs.filter((run) =>
    run.length > 100 && LARGE_RUN.test(run)
      ? /[\da-p]/i.test(run) && /[\d._*-]/.test(run)
      : run.length > 30 &&
        /\d/.test(run) &&
        (cellCount(run) > 0.9 * run.length || looksLikeCells(run)),
  );
  if (long.length) return long;
  return runs.filter(
    (run) => (/^[0-4._*x-]{14,18}$/i.test(run) && /\d/.test(run)) || looksLikeCells(run),
  );
}

/** A row or the whole of a large grid in equal groups, whose letters could pass for a word. */
function largeCellsIn(tokens: string[]): Cells | undefined {
  if (LARGE_COUNTS.includes(tokens.length) && tokens.every((token) => LARGE_CELL.test(token))) {
    return /[\da-p]/i.test(tokens.join()) ? tokens : undefined;
  }
  const run = tokens.join('');
  const isEven = tokens.every(({ length }) => length === tokens[0]!.length);
  if (!isEven || !LARGE_COUNTS.includes(run.length) || !LARGE_RUN.test(run)) return undefined;
  // A word this long repeats a letter, and has no blanks.
  return /[a-p]/i.test(run) && (/[0._*x-]/i.test(run) || !/(.).*\1/.test(run)) ? run : undefined;
}

/** A whole 9 × 9 puzzle with a column for each cell, less any id, name or rating around it. */
function withoutOtherColumns(fields: string[]): string[] | undefined {
  if (fields.length < 82 || fields.length > 99) return undefined;
  const isCell = (field: string) => field.length < 2;
  const cells = fields.slice(fields.findIndex(isCell), fields.findLastIndex(isCell) + 1);
  if (cells.length !== 82) return cells.length === 81 ? cells : undefined;
  // An id of one digit looks like a cell too many, but that would hardly leave a sound puzzle.
  const rest = cells.slice(1);
  const grid = rest.map((cell) => Number(cell) || 0);
  return rest.every(isCell) && solutions(grid, 2).count === 1 ? rest : undefined;
}

/** The cells of a spreadsheet, table or array row, where an empty field is a blank. */
function fieldsIn(text: string): string[] | undefined {
  for (const delimiter of ',;\t|') {
    const pieces = (delimiter === '|' ? text.trim().replace(/^\||\|$/g, '') : text).split(
      delimiter,
    );
    if (pieces.length < 4) continue;
    // Spreadsheets may write 5 as 5.0.
    const fields = pieces.map((piece) => piece.trim().replace(/^(1?\d)[.,]00?$/, '$1'));
    const columns = withoutOtherColumns(fields);
    if (columns) return columns;
    // Where blanks are written out, a last delimiter only ends the row.
    if (!fields.at(-1) && isSize(fields.length - 1) && /[0.]/.test(fields.join())) fields.pop();

    const filled = fields.filter(Boolean);
    const isCell = (field: string) =>
      fields.length < 12 ? field.length === 1 && cellCount(field) : LARGE_CELL.test(field);
    const odd = filled.filter((field) => !isCell(field));
    // Spreadsheets name their columns with letters.
    if (filled.join('') === 'ABCDEFGHI') continue;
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

/** Whether these symbols would be a row or a puzzle, were their one letter a blank: `c1c2c3` is not. */
const hasLetterForBlanks = (symbols: string, letters: string) =>
  new Set(letters).size === 1 &&
  /\d/.test(symbols) &&
  !/^(\p{L}\d+)+$/u.test(symbols) &&
  (isSize(symbols.length) || looksLikeCells(symbols));

/** The single cells that end a line of words, if there are enough to be a puzzle or part of one. */
function spacedCellsAfterName(tokens: string[]): Cells[] | undefined {
  const cells = tokens.slice(tokens.findLastIndex(({ length }) => length > 1) + 1).join('');
  return looksLikeCells(cells) ? [cells] : undefined;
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
  const all = tokensOf(text);
  const large = largeCellsIn(all);
  const runs = runsIn(all);
  if (runs.length && !large) return runs;
  if (large && !EMPTY_FIELD.test(text)) return [large];
  if (COLUMN_NUMBERS.test(text)) return undefined;

  text = text.replace(REMARK, '');
  // In a large grid, a letter at the start is a cell.
  const largeFields = fieldsIn(text);
  if (largeFields && LARGE_COUNTS.includes(largeFields.length)) return [largeFields];
  text = text.replace(LABEL, '');
  let tokens = tokensOf(text);
  const cells = fieldsIn(text) ?? largeCellsIn(tokens) ?? withoutOtherColumns(tokens);
  if (cells) return [cells];

  const letters = text.replace(/[\P{L}xX]+/gu, '');
  const hasWords = WORD.test(text) || (letters && letters.length >= cellCount(text));
  if (hasWords && !hasLetterForBlanks(tokens.join(''), letters)) {
    // A title, unless it is mostly cells: a spaced puzzle after a name, or a line to be refused.
    const isMostlyCells = cellCount(text) >= Math.max(36, 2 * letters.length) && /\d/.test(text);
    if (!isMostlyCells) return spacedCellsAfterName(tokens);
    tokens = tokensOf(text.slice(text.search(/[:=][^:=]*$/) + 1));
  }

  const symbols = tokens.join('');
  if (!/\d/.test(symbols)) return isAllBlank(text, symbols) ? [symbols] : [];
  // A puzzle's number, or its date.
  if (symbols.length < 4 || (!isSize(symbols.length) && DATE.test(text))) return undefined;
  return [largeCellsIn(tokens) ?? (isCellByCell(tokens) ? tokens : symbols)];
}
