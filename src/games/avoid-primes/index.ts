import { defineGame, type GameEventMap, type State } from '../../kit/index.js';
import { AvoidPrimes } from './element.js';
import type { AvoidPrimesTypes } from './game.js';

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

defineGame(AvoidPrimes);
