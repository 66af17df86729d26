import type { State } from '../../core/game.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SudokuBoard } from './element.js';
import type { SudokuBoardTypes } from './game.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../../core/languages.js';
export type { Messages } from '../../core/text.js';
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

addBuiltIn('sudoku-board', builtIn);
define('sudoku-board', SudokuBoard);
