// A line with no puzzle on it is passed over as a title. This catches those that may be one
// all the same: a link, a format that we lack, or what a spreadsheet has left of a puzzle.
import { Problem } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { DATE, REMARK, type Cells } from './cells.js';

/** A number of a dozen digits or more, as a spreadsheet shortens it. */
const ROUNDED = /\b\d(?:[.,]\d+)?E\+(?:1[1-9]|[2-9]\d|\d{3})\b/i;

const fieldsOf = (text: string) =>
  text.split(/[,;\t|]/).map((field) => field.replace(/["\s]/g, ''));

/** A link with an f-puzzles puzzle in it. Tools for authors have read those by now. */
const PACKED_LINK = /f-puzzles\.com\/\?load=|\bfpuz(zles)?N4/;
/** An address, with or without `https://`, and its host and path. */
const LINK = /(?:https?:\/\/|(?<![\w./-]))((?:[\w-]{1,63}\.){1,5}[a-z]{2,20})\/([^\s"<>,;]*)/gi;
/** What comes before an address in XML, or in a field of JSON, where it only tells of a source. */
const FIELD_START = /(\w>|=\s?["']|":\s?")$/;
/** Sites whose every link is to a puzzle, or may be. */
const PUZZLE_HOST = /sudokupad|f-puzzles|crackingthecryptic|tinyurl|\bbit\.ly/i;
const UNBROKEN = /[\w+/.*~^-]{40,}/g;
/** How JSON tells of one cell, where each is an object. */
const CELL_FIELD = /"(value|val|digit|given|row|col|r\dc\d)"\s*:\s*"?(\d|true)/gi;
const SHORT_GRID_FIELD = /"(givens|grid|board)"\s*:\s*"[\d.]+"/;
/** No sudoku has fewer. */
const FEWEST_GIVENS = 4;

function hasLinkToPuzzle(text: string): boolean {
  return [...text.matchAll(LINK)].some(({ 1: host, 2: path, index }) => {
    if (PUZZLE_HOST.test(host!)) return !!path;
    const hasId = /\d|[a-z][A-Z]/.test(path!);
    return hasId && !FIELD_START.test(text.slice(Math.max(0, index - 4), index));
  });
}

/** Whether a long run of characters is neither words, nor a border, nor a checksum. */
const isEncoded = (run: string) =>
  !/^[\da-f]+$/.test(run) && run.replace(/[A-Z]?[a-z]{3,}|[\W_]/g, '').length >= 16;

export class TitleCheck {
  /** Where the lines of a table have their puzzles: how many fields there are, and which it is. */
  readonly #columns = new Set<string>();
  /** For each such place, the first title with some cells there. */
  readonly #stumps = new Map<string, { line: number; count: number }>();
  /** The line of each field of JSON that was passed over, but seems to tell of a cell. */
  readonly #cellFields: number[] = [];

  /** `found` is the first puzzle or row on the line, if it has one. */
  see(line: number, text: string, found: Cells | undefined): void {
    if (text === found || !text) return;
    if (PACKED_LINK.test(text)) throw new Problem([messages.puzzleLink, { line }]);
    if (!found) this.#seeTitle(line, text.replace(REMARK, ''));
    const symbol = ROUNDED.exec(text)?.[0];
    if (symbol && (found?.length ?? 0) < 36) {
      throw new Problem([messages.puzzleRounded, { line, symbol }]);
    }
    this.#seeColumns(line, text, found);
  }

  #seeTitle(line: number, text: string): void {
    if (hasLinkToPuzzle(text)) throw new Problem([messages.puzzleShortLink, { line }]);
    if (text.replace(LINK, ' ').match(UNBROKEN)?.some(isEncoded) || SHORT_GRID_FIELD.test(text))
      throw new Problem([messages.puzzleUnknown, { line }]);
    text.match(CELL_FIELD)?.forEach(() => this.#cellFields.push(line));
    if (this.#cellFields.length >= FEWEST_GIVENS)
      throw new Problem([messages.puzzleUnknown, { line: this.#cellFields[0]! }]);
  }

  #seeColumns(line: number, text: string, found: Cells | undefined): void {
    const fields = fieldsOf(text);
    if (fields.length < 2) return;
    fields.forEach((field, index) => {
      const column = `${index}/${fields.length}`;
      if (field === found && field.length > 15) this.#columns.add(column);
      if (found || this.#stumps.has(column) || !/^[\d._*x-]+$/i.test(field)) return;
      const isDate = DATE.test(field) || /^(19|20)\d\d$/.test(field);
      if (/\d/.test(field) && !isDate) this.#stumps.set(column, { line, count: field.length });
    });
  }

  finish(): void {
    for (const [column, stump] of this.#stumps) {
      if (this.#columns.has(column)) throw new Problem([messages.puzzleCells, stump]);
    }
  }
}
