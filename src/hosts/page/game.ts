import type { GameTypes } from '../../core/game.js';
import type { SnakeGameTypes } from '../../games/snake-game/game.js';
import type { GameElement } from '../../ui/game-element.js';

/** Any of the five elements. A page's own script holds no game: it only drives one. */
export type AnyGame = GameElement<GameTypes> & { running?: boolean };

type SnakeState = GameElement<SnakeGameTypes>['state'];

/** The game's state, if it is Snake: the one game that can play itself. */
export const snakeState = (game: AnyGame): SnakeState =>
  game.localName === 'snake-game' ? (game.state as unknown as SnakeState) : null;

/** Whether the game in hand is the player's own work, to be stored, graded or handed in. */
export function isPlayed(game: AnyGame): boolean {
  const snake = snakeState(game);
  // With the apple straight ahead, starting the snake is all that a win takes.
  return !snake || snake.steered || (!!game.result?.success && !snake.settings.autostart);
}

/** The game that a packed page holds. */
export const packedGame = (): AnyGame => document.querySelector<AnyGame>('main > *')!;
