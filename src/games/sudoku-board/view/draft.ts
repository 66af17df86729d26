import { beginMatch, hash, type CurrentGame, type Match } from '../../../kit/index.js';
import { blankPage } from '../edits.js';
import { sudokuBoard, type SudokuBoardTypes } from '../game.js';
import { sizeOf, type Grid } from '../grid.js';
import type { Move } from '../moves.js';
import { pageOf, startPosition } from '../position.js';
import { DIGITS } from '../puzzle-text.js';
import type { Settings } from '../settings.js';
import type { Pen } from './pen.js';

type Current = CurrentGame<SudokuBoardTypes>;
type SudokuMatch = Match<SudokuBoardTypes>;

/** A classic grid with these entries and no givens, which no digits can finish. */
export function looseGrid(cells: Grid, settings: Settings): SudokuMatch {
  const start = startPosition(
    { givens: cells.map(() => 0) },
    cells.map(() => -1),
  );
  const position = { ...start, pages: [blankPage(cells)] };
  return beginMatch(sudokuBoard, { ...settings, size: sizeOf(cells) }, position);
}

const nameOf = ({ position }: SudokuMatch) => hash(position.solution.join());

/** The digits that were being typed in when the page was left, if any. */
export function keptDigits({ preferences: { draft } }: Current): Grid | undefined {
  return typeof draft === 'string' && DIGITS.test(draft) ? [...draft].map(Number) : undefined;
}

/** Whether the player left this game to type in another, and has not finished. */
export const wasTypingOver = (match: SudokuMatch, { preferences }: Current): boolean =>
  preferences.draftOver === nameOf(match);

export const forgetDraft = (current: Current): void =>
  current.prefer({ draft: null, draftOver: null });

/** A puzzle that is being typed in, row by row. It is kept among the player's preferences. */
export class Draft {
  readonly match: SudokuMatch;
  readonly #current: Current;
  readonly #pen: Pen;
  /** The cell that was last typed in, and the choice that this left, which any move replaces. */
  #last: { cell: number; chosen: number[] } | undefined;

  constructor(cells: Grid, current: Current, pen: Pen) {
    this.match = looseGrid(cells, current.settings);
    this.#current = current;
    this.#pen = pen;
    pen.reset(Math.min(cells.findLastIndex(Boolean) + 1, cells.length - 1));
  }

  get cells(): Grid {
    return pageOf(this.match.position).cells;
  }

  /** A digit or a blank goes on to the next cell. */
  play(move: Move): boolean {
    if (move.type !== 'set') return /undo|redo|group/.test(move.type) && this.#write(move);
    this.#write(move);
    this.#pen.select(Math.min(move.cell + 1, this.cells.length - 1));
    this.#last = { cell: move.cell, chosen: this.#pen.cells };
    return true;
  }

  /** Erases the chosen cell, and stays on it. */
  erase(cell = this.#pen.cell): void {
    this.#write({ type: 'set', cell, value: 0 });
    this.#pen.select(cell);
  }

  /** Takes back what was just typed, or the chosen digit, or else goes back a cell as in any text. */
  eraseBackwards(): void {
    const { cell, cells: chosen } = this.#pen;
    if (this.#last?.chosen === chosen) this.erase(this.#last.cell);
    else this.erase(this.cells[cell] ? cell : Math.max(0, cell - 1));
  }

  #write(move: Move): boolean {
    const game = this.#current.match;
    if (!game || !this.match.play(move)) return false;
    this.#current.prefer({ draft: this.cells.join(''), draftOver: nameOf(game) });
    return true;
  }
}
