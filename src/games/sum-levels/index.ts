import { defineGame, type GameEventMap, type State } from '../../kit/index.js';
import { SumLevels } from './element.js';
import type { SumLevelsTypes } from './game.js';

export { SumLevels };
export type SumLevelsSettings = SumLevelsTypes['settings'];
export type SumLevelsMove = SumLevelsTypes['move'];
export type SumLevelsState = State<SumLevelsTypes>;
export type SumLevelsResult = SumLevelsTypes['result'];
export type SumLevelsEventMap = GameEventMap<SumLevelsTypes>;

declare global {
  interface HTMLElementTagNameMap {
    'sum-levels': SumLevels;
  }
}

defineGame(SumLevels);
