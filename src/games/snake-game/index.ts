import type { State } from '../../core/game.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SnakeGame } from './element.js';
import type { SnakeGameTypes } from './game.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../../core/languages.js';
export type { Messages } from '../../core/text.js';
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

addBuiltIn('snake-game', builtIn);
define('snake-game', SnakeGame);
