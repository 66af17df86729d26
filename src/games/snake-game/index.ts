import { defineGame, type GameEventMap, type State } from '../../kit/index.js';
import { SnakeGame } from './element.js';
import type { SnakeGameTypes } from './game.js';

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

defineGame(SnakeGame);
