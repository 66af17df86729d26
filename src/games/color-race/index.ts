import type { State } from '../../core/game.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { ColorRace } from './element.js';
import type { ColorRaceTypes } from './game.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../../core/languages.js';
export type { Messages } from '../../core/text.js';
export { ColorRace };
export type ColorRaceSettings = ColorRaceTypes['settings'];
export type ColorRaceMove = ColorRaceTypes['move'];
export type ColorRaceState = State<ColorRaceTypes>;
export type ColorRaceResult = ColorRaceTypes['result'];
export type ColorRaceEventMap = GameEventMap<ColorRaceTypes>;

declare global {
  interface HTMLElementTagNameMap {
    'color-race': ColorRace;
  }
}

addBuiltIn('color-race', builtIn);
define('color-race', ColorRace);
