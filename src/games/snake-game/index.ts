import type { State } from '../../core/game.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SnakeGame } from './element.js';
import type { SnakeGameTypes } from './game.js';

export { addMessages, type Messages } from '../../ui/language.js';
export { SnakeGame };
export type SnakeGameSettings = SnakeGameTypes['settings'];
export type SnakeGameMove = SnakeGameTypes['move'];
export type SnakeGameState = State<SnakeGameTypes>;
export type SnakeGameResult = SnakeGameTypes['result'];
export type SnakeGameEventMap = GameEventMap<SnakeGameTypes>;

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}

define('snake-game', SnakeGame);
