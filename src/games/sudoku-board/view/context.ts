import type { LitElement } from 'lit';
import type { Kit, Match } from '../../../kit/index.js';
import type { SudokuBoardTypes } from '../game.js';
import type { Size } from '../grid.js';
import type { Move } from '../moves.js';
import type { Gestures } from './gestures.js';
import type { Option, Pen } from './pen.js';

/** What the player is doing. */
export type Mode =
  | { is: 'playing' | 'paused' }
  | { is: 'hint'; stage: number }
  | { is: 'typing'; draft: Match<SudokuBoardTypes> };

/** What the element lends to the modules that draw it, for one drawing. */
export interface BoardContext extends Omit<Kit<SudokuBoardTypes>, 'timer'> {
  element: LitElement & { restart(): void };
  /** The game, or the draft of a puzzle that is being typed in. */
  match: Match<SudokuBoardTypes>;
  mode: Mode;
  pen: Pen;
  gestures: Gestures;
  isOn(option: Option): boolean;
  move(move: Move): boolean;
  turnTo(mode: Mode): void;
  blankMatch(size: Size): Match<SudokuBoardTypes>;
}
