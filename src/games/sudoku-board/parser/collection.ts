// Which of the grids in a text are puzzles, and which are those puzzles again, solved or in progress.
import type { Grid } from '../grid.js';
import type { Puzzle } from '../puzzle.js';

/** The Persian word for "level" has the word for "solution" in its middle. */
const SOLUTION_HEADING = /solu[tc]|solved|answer|lösung|corrig|réponse|(?<!مر)حل|پاسخ|جواب/i;
/** What .sdk and JSON files call a puzzle with the player's digits in it. */
const STATE_HEADING = /state["'\]]|^\s*state\s*(:|$)/i;
/** How many puzzles a solution is tried against, so that no order makes a long list slow. */
const MOST_TRIED = 200;

export const isHeading = (text: string): boolean =>
  SOLUTION_HEADING.test(text) || STATE_HEADING.test(text);

const fillsIn = (puzzle: Grid, grid: Grid) =>
  puzzle.length === grid.length && puzzle.every((value, cell) => !value || value === grid[cell]);

export class Collection {
  readonly puzzles: Puzzle[] = [];
  #lastLine = 0;
  #expects: 'puzzles' | 'solutions' | 'state' = 'puzzles';
  /** Solutions nearly always come in their puzzles' order. */
  #nextToSolve = 0;

  readHeading(text: string): void {
    if (STATE_HEADING.test(text)) this.#expects = 'state';
    else if (SOLUTION_HEADING.test(text)) this.#expects = 'solutions';
  }

  add(puzzle: Puzzle, line: number): void {
    const { givens } = puzzle;
    const last = this.puzzles.at(-1)?.givens ?? [];
    const isFull = !givens.includes(0);
    // Of a puzzle and a full grid on one line, in either order, the full one is the solution.
    const isBeside = line === this.#lastLine && last.includes(0) === isFull;
    const isLastAgain = (isBeside || this.#expects === 'state') && fillsIn(last, givens);
    const isSolution = isFull && this.#expects === 'solutions' && this.#solvesOne(givens);
    if (isBeside && fillsIn(givens, last)) this.puzzles.splice(-1, 1, puzzle);
    else if (!isLastAgain && !isSolution) this.puzzles.push(puzzle);
    this.#lastLine = line;
    if (!isSolution) this.#expects = 'puzzles';
  }

  #solvesOne(grid: Grid): boolean {
    const { length } = this.puzzles;
    for (let tried = 0; tried < Math.min(length, MOST_TRIED); tried++) {
      const index = (this.#nextToSolve + tried) % length;
      if (!fillsIn(this.puzzles[index]!.givens, grid)) continue;
      this.#nextToSolve = index + 1;
      return true;
    }
    return length > 0 && fillsIn(this.puzzles[length - 1]!.givens, grid);
  }
}
