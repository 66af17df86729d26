import { defineGame, type GameEventMap, type State } from '../../kit/index.js';
import { ColorRace } from './element.js';
import type { ColorRaceTypes } from './game.js';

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

defineGame(ColorRace);
