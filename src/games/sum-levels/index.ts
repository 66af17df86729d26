import type { State } from '../../core/game.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { SumLevels } from './element.js';
import type { SumLevelsTypes } from './game.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../../core/languages.js';
export type { Messages } from '../../core/text.js';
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

addBuiltIn('sum-levels', builtIn);
define('sum-levels', SumLevels);
