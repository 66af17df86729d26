// A line with no puzzle on it is passed over as a title. This catches those that had one once.
import { Problem } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { DATE, type Cells } from './cells.js';

/** A number of a dozen digits or more, as a spreadsheet shortens it. */
const ROUNDED = /\b\d(?:[.,]\d+)?E\+(?:1[1-9]|[2-9]\d|\d{3})\b/i;

const fieldsOf = (text: string) =>
  text.split(/[,;\t|]/).map((field) => field.replace(/["\s]/g, ''));

export class TableCheck {
  /** Where the lines of a table have their puzzles: how many fields there are, and which it is. */
  readonly #columns = new Set<string>();
  /** For each such place, the first title with some cells there. */
  readonly #stumps = new Map<string, { line: number; count: number }>();

  /** `found` is the first puzzle or row on the line, if it has one. */
  see(line: number, text: string, found: Cells | undefined): void {
    if (text === found || !text) return;
    const symbol = ROUNDED.exec(text)?.[0];
    if (symbol && (found?.length ?? 0) < 36) {
      throw new Problem([messages.puzzleRounded, { line, symbol }]);
    }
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
