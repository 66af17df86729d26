import type { State } from '../../core/game.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SumLevels } from './element.js';
import type { SumLevelsTypes } from './game.js';

export { addMessages, type Messages } from '../../ui/language.js';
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

define('sum-levels', SumLevels);
