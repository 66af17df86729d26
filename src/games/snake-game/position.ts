import type { Cell, Direction } from './board.js';
import type { Settings } from './settings.js';

export const MAX_QUEUE = 8;

export interface Position {
  /** The queue of directions, never empty. Its first entry is the next step. */
  moves: Direction[];
  snake: Cell[];
  apple: Cell | null;
  crashed: boolean;
  /** Whether the player has turned yet. A run that nobody steers is not worth keeping. */
  steered: boolean;
  random: number;
}

/** A match or a replay, as far as showing it goes. */
export interface Run {
  position: Position;
  settings: Settings;
}

export const eaten = (position: Position, settings: Settings): number =>
  position.snake.length - settings.snake.length;
