// A player's digits, notes and colours as one word, which is sent after the puzzle's own line.
// docs/reference/sudoku-formats.md describes it. People keep such texts, so it must stay readable.
import { attempt, encode, ensure, Problem, Reader } from '../../../kit/rules.js';
import { blankPage, COLORS, type Page } from '../edits.js';
import { sizeOf, type Grid } from '../grid.js';
import { messages } from '../messages.js';

const WORK_PREFIX = 'gw1w';
export const WORK = /\bgw1w[\da-zA-Z]*/g;

export function writeWork({ cells, colors, notes }: Page, givens: Grid): string {
  const digits = sizeOf(givens) + 1;
  const packCell = (digit: number, cell: number) =>
    (givens[cell] ? 0 : digit) + digits * (colors[cell]! + (COLORS + 1) * notes[cell]!);
  return WORK_PREFIX + encode(cells.map(packCell));
}

function unpackWork(reader: Reader, givens: Grid): Page {
  const size = sizeOf(givens);
  const numbers = reader.many(givens.length, (size + 1) * (COLORS + 1) * 2 ** size - 1);
  ensure(reader.done);
  const rests = numbers.map((number) => Math.floor(number / (size + 1)));
  return {
    ...blankPage(numbers.map((number, cell) => givens[cell] || number % (size + 1))),
    colors: rests.map((rest) => rest % (COLORS + 1)),
    notes: rests.map((rest) => Math.floor(rest / (COLORS + 1))),
  };
}

/** The work that a text holds beside this puzzle, if it has any. Throws a problem if it is damaged. */
export function workIn(text: string, givens: Grid): Page | undefined {
  const code = text.match(WORK)?.[0]?.slice(WORK_PREFIX.length);
  if (code === undefined) return undefined;
  const page = attempt(() => unpackWork(new Reader(code), givens));
  if (page instanceof Problem) throw new Problem([messages.workDamaged]);
  return page;
}
