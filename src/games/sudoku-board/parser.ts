// The reader, from any text to puzzles. docs/reference/sudoku-formats.md says what it takes.
import { finish, Problem, type Work } from '../../kit/rules.js';
import type { Grid } from './grid.js';
import { messages } from './messages.js';
import { cellsOn, type Cells } from './parser/cells.js';
import { CODE, readCode } from './parser/code.js';
import { Collection, isHeading } from './parser/collection.js';
import { FORMATS, type Format } from './parser/formats.js';
import { gridsIn, toGrid } from './parser/grids.js';
import { linesOf, simplifying } from './parser/lines.js';
import { isBeyondFour, type Row } from './parser/rows.js';
import { TitleCheck } from './parser/titles.js';
import { LONGEST_TEXT, type Puzzle } from './puzzle.js';

/** Longer lines have been cut at their separators by now, if they have any. */
const LONGEST_UNBROKEN = 200_000;
/** A block of more paragraphs is ended at its next whole grid, so that none takes long. */
const MOST_PARAGRAPHS = 200;

/** A blank line, or the brackets between two arrays of rows. */
const PARAGRAPH_END = /^\s*$|[[\]{}]/;

/** Whether these cells are a puzzle and not a row. Sixteen may be either, as their neighbours tell. */
function isWhole(cells: Cells): boolean {
  if ([81, 144, 256].includes(cells.length)) return /[\d.a-p]/i.test(cells.toString());
  // With empty fields, fewer are more likely one row of a wide sheet.
  return cells.length === 36 && !(Array.isArray(cells) && cells.includes(''));
}

const mayBeFourByFour = ({ cells }: Row) =>
  cells.length === 16 &&
  /[\d.]/.test(cells.toString()) &&
  !isBeyondFour(cells) &&
  !(Array.isArray(cells) && cells.includes(''));

/** The grids in some paragraphs. A row of sixteen is a 4 × 4, unless it is among a 16 × 16's rows. */
function* gridsInBlock(block: Row[][]): Generator<[Grid, number]> {
  const isLarge = ({ cells }: Row) => cells.length === 16 && isBeyondFour(cells);
  const hasLargeGrid = block.flat().filter(isLarge).length > 1;
  const isDoubleSpaced = block.every((rows) => rows.length < 2);
  let paragraphs: Row[][] = [];
  for (const rows of block) {
    const areRows = hasLargeGrid && (isDoubleSpaced || rows.some(isLarge));
    paragraphs.push([]);
    for (const row of rows) {
      if (areRows || !mayBeFourByFour(row)) {
        paragraphs.at(-1)!.push(row);
        continue;
      }
      yield* gridsIn(paragraphs);
      yield [toGrid([row], 4), row.line];
      paragraphs = [[]];
    }
  }
  yield* gridsIn(paragraphs);
}

/** `readPuzzles` in slices, given the formats that are known by name. */
export function* readingPuzzles(
  text: string,
  formats: readonly Format[] = FORMATS,
): Work<Puzzle[]> {
  if (text.length > LONGEST_TEXT) throw new Problem([messages.puzzleTooLong]);
  const collection = new Collection();
  const titles = new TitleCheck();
  let block: Row[][] = [[]];

  function* endBlock(): Work<void> {
    if (!block[0]!.length) return;
    for (const [givens, line] of gridsInBlock(block)) {
      collection.add({ givens }, line);
      yield;
    }
    block = [[]];
  }

  for (const next of linesOf(yield* simplifying(text, formats))) {
    yield;
    if (!next) continue;
    const [line, content] = next;
    if (content.length > LONGEST_UNBROKEN) throw new Problem([messages.puzzleUnknown, { line }]);
    const codes = content.match(CODE) ?? [];
    const found = codes.length ? undefined : cellsOn(content);
    titles.see(line, content, codes[0] ?? found?.[0]);
    if (!found || found.some(isWhole) || (found.length && isHeading(content))) {
      yield* endBlock();
      collection.readHeading(content);
    } else if (!found.length && PARAGRAPH_END.test(content) && block.at(-1)!.length) {
      const rows = block.at(-1)!;
      if (block.length > MOST_PARAGRAPHS && rows.length === rows[0]!.cells.length)
        yield* endBlock();
      else block.push([]);
    }
    for (const code of codes) collection.add(readCode(code, line), line);
    for (const cells of found ?? []) {
      const row = { line, cells };
      if (!isWhole(cells)) block.at(-1)!.push(row);
      else collection.add({ givens: toGrid([row], Math.sqrt(cells.length)) }, line);
    }
  }
  yield* endBlock();
  titles.finish();
  if (!collection.puzzles.length) throw new Problem([messages.puzzleMissing]);
  return collection.puzzles;
}

/**
 * Every puzzle in a text, classic or not. It checks form only, and rather than guess it throws a
 * problem that names the cause.
 */
export const readPuzzles = (text: string): Puzzle[] => finish(readingPuzzles(text));

/** Every grid in a text. A variant is refused, since a grid cannot hold its rules. */
export const parsePuzzles = (text: string): Grid[] =>
  readPuzzles(text).map(({ givens, ...rules }, index) => {
    const names = Object.keys(rules).join(' and ');
    if (!names) return givens;
    throw new RangeError(`Puzzle ${index + 1} is a variant, with ${names}. Use readPuzzles.`);
  });
