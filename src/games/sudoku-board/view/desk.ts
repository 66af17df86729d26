import type { CSSResult, LitElement } from 'lit';
import type { Localize } from '../../../core/localize.js';
import type { Match } from '../../../core/match.js';
import type { Part } from '../../../core/part.js';
import type { SheetController } from '../../../ui/controllers/sheet.js';
import type { StatusController } from '../../../ui/controllers/status.js';
import type { Frame } from '../../../ui/frame/frame.js';
import type { CurrentGame } from '../../../ui/session/current-game.js';
import type { SudokuBoardTypes } from '../game.js';
import type { Size } from '../grid.js';
import type { Move } from '../moves.js';
import type { Gestures } from './gestures.js';
import type { Option, Pen } from './pen.js';

/** What the player is doing. */
export type Activity =
  | { is: 'playing' | 'paused' }
  | { is: 'hint'; stage: number }
  | { is: 'typing'; draft: Match<SudokuBoardTypes> };

/** What the element lends to the modules that draw it, for one drawing. */
export interface Desk {
  element: LitElement & { restart(): void };
  /** The game, or the draft of a puzzle that is being typed in. */
  match: Match<SudokuBoardTypes>;
  activity: Activity;
  pen: Pen;
  gestures: Gestures;
  localize: Localize;
  current: CurrentGame<SudokuBoardTypes>;
  frame: Frame<SudokuBoardTypes>;
  sheet: SheetController;
  status: StatusController;
  isOn(option: Option): boolean;
  /** A part with its styles in place, or `undefined` until it has arrived. */
  use<Module extends { styles: CSSResult }>(part: Part<Module>): Module | undefined;
  move(move: Move): boolean;
  turnTo(activity: Activity): void;
  blankMatch(size: Size): Match<SudokuBoardTypes>;
}
