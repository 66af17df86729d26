import type { State } from '../../core/game.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { ColorRace } from './element.js';
import type { ColorRaceTypes } from './game.js';

export { addMessages, type Messages } from '../../ui/language.js';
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

define('color-race', ColorRace);
