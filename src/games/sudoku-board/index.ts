import type { State } from '../../core/game.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SudokuBoard } from './element.js';
import type { SudokuBoardTypes } from './game.js';

export { addMessages, type Messages } from '../../ui/language.js';
export { SudokuBoard };
export type SudokuBoardSettings = SudokuBoardTypes['settings'];
export type SudokuBoardMove = SudokuBoardTypes['move'];
export type SudokuBoardState = State<SudokuBoardTypes>;
export type SudokuBoardResult = SudokuBoardTypes['result'];
export type SudokuBoardEventMap = GameEventMap<SudokuBoardTypes>;

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-board': SudokuBoard;
  }
}

define('sudoku-board', SudokuBoard);
