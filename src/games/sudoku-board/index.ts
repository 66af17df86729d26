import { defineGame, type GameEventMap, type State } from '../../kit/index.js';
import { SudokuBoard } from './element.js';
import type { SudokuBoardTypes } from './game.js';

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

defineGame(SudokuBoard);
