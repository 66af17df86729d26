import { Problem } from '../../core/problem.js';
import type { Grid } from './grid.js';
import { cellsOn, type Cells } from './parser/cells.js';
import { gridsIn, toGrid } from './parser/grids.js';
import { linesOf } from './parser/lines.js';
import type { Row } from './parser/rows.js';
import { messages } from './messages.js';
import { CODE_PREFIX, readCode } from './parser/code.js';
import type { Puzzle } from './puzzle.js';

const LONGEST_TEXT = 10 * 2 ** 20;

/** A blank line, or the brackets between two arrays of rows. */
const PARAGRAPH_END = /^\s*$|[[\]{}]/;

/** A heading that announces the last puzzle again, solved or partly played. */
const SOLUTION_HEADING = /solution|solved|answer|state|حل|پاسخ|جواب/i;

/**
 * Whether these cells are a puzzle and not a row. Sixteen could also be a row of a 16 × 16 grid,
 * but such a row soon shows a digit above 4, and then they are taken as one, to be refused.
 */
function isWhole(cells: Cells): boolean {
  if (cells.length === 81) return /[\d.]/.test(cells.toString());
  // With empty fields, fewer are more likely one row of a wide sheet.
  if (Array.isArray(cells) && cells.includes('')) return false;
  return (
    cells.length === 36 || (cells.length === 16 && /^[^5-9a-g]{16}$/i.test([...cells].join('')))
  );
}

const fillsIn = (puzzle: Grid, grid: Grid) =>
  puzzle.length === grid.length && puzzle.every((value, cell) => !value || value === grid[cell]);

/**
 * Every grid in a text. It checks shape only, and rather than guess it throws a problem that names
 * the line and the cause.
 */
export function parsePuzzles(text: string): Grid[] {
  if (text.length > LONGEST_TEXT) throw new Problem([messages.puzzleTooLong]);
  const grids: Grid[] = [];
  let paragraphs: Row[][] = [[]];
  let lastLine = 0;
  let expectsSolution = false;

  function add(grid: Grid, line: number): void {
    const last = grids.at(-1);
    const isBeside = last && line === lastLine && last.includes(0) !== grid.includes(0);
    // Of a puzzle and a full grid on one line, in either order, the full one is the solution.
    if (isBeside && fillsIn(grid, last)) grids[grids.length - 1] = grid;
    else if (!(last && (isBeside || expectsSolution) && fillsIn(last, grid))) grids.push(grid);
    lastLine = line;
    expectsSolution = false;
  }

  function endBlock(): void {
    if (paragraphs[0]!.length) for (const [grid, line] of gridsIn(paragraphs)) add(grid, line);
    paragraphs = [[]];
  }

  for (const [line, content] of linesOf(text)) {
    const found = cellsOn(content);
    if (!found || found.some(isWhole)) {
      endBlock();
      expectsSolution ||= SOLUTION_HEADING.test(content);
    } else if (!found.length && PARAGRAPH_END.test(content) && paragraphs.at(-1)!.length) {
      paragraphs.push([]);
    }
    for (const cells of found ?? []) {
      if (!isWhole(cells)) paragraphs.at(-1)!.push({ line, cells });
      else add(toGrid([{ line, cells }], Math.sqrt(cells.length)), line);
    }
  }
  endBlock();
  if (!grids.length) throw new Problem([messages.puzzleMissing]);
  return grids;
}

/** Every puzzle in a text, classic or not. */
export const readPuzzles = (text: string): Puzzle[] =>
  text.startsWith(CODE_PREFIX)
    ? text.split('\n').map(readCode)
    : parsePuzzles(text).map((givens) => ({ givens }));
