import type { State } from '../../core/game.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { AvoidPrimes } from './element.js';
import type { AvoidPrimesTypes } from './game.js';

export { addMessages, type Messages } from '../../ui/language.js';
export { AvoidPrimes };
export type AvoidPrimesSettings = AvoidPrimesTypes['settings'];
export type AvoidPrimesMove = AvoidPrimesTypes['move'];
export type AvoidPrimesState = State<AvoidPrimesTypes>;
export type AvoidPrimesResult = AvoidPrimesTypes['result'];
export type AvoidPrimesEventMap = GameEventMap<AvoidPrimesTypes>;

declare global {
  interface HTMLElementTagNameMap {
    'avoid-primes': AvoidPrimes;
  }
}

define('avoid-primes', AvoidPrimes);
