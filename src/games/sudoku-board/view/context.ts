// What the modules that draw the board have in common.
import type { LitElement } from 'lit';
import { Lazy, type Kit, type Match } from '../../../kit/index.js';
import type { SudokuBoardTypes } from '../game.js';
import type { Move } from '../moves.js';
import type { Draft } from './draft.js';
import type { Gestures } from './gestures.js';
import type { Option } from './offers.js';
import type { Pen } from './pen.js';

/** A hint's walk-through. */
export const lazyHint = new Lazy(() => import('./hint/index.js'));
/** The options sheet, colours, and typing in, sending and pasting a puzzle. */
export const lazyTools = new Lazy(() => import('./tools/index.js'));
/** Cages, diagonals, and the zoom that cages and large grids need. */
export const lazyVariantView = new Lazy(() => import('./variant/index.js'));

/** What the player is doing. */
export type Mode =
  { is: 'playing' | 'paused' } | { is: 'hint'; stage: number } | { is: 'typing'; draft: Draft };

/** What the element lends to the modules that draw it, for one drawing or one key. */
export interface BoardContext extends Omit<Kit<SudokuBoardTypes>, 'timer'> {
  element: LitElement & { readonly: boolean; ready: Promise<void>; restart(): void };
  /** The game, or the draft of a puzzle that is being typed in. */
  match: Match<SudokuBoardTypes>;
  mode: Mode;
  /** Whether the next puzzle has been on its way for long enough to say so. */
  isWaiting: boolean;
  pen: Pen;
  gestures: Gestures;
  isOn(option: Option): boolean;
  move(move: Move): boolean;
  turnTo(mode: Mode): void;
  askForHint(): void;
}
