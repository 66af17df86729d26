import type { State } from '../../core/game.js';
import { addBuiltIn } from '../../locales/built-in.js';
import { define } from '../../ui/define.js';
import type { GameEventMap } from '../../ui/events.js';
import { AvoidPrimes } from './element.js';
import type { AvoidPrimesTypes } from './game.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../../core/languages.js';
export type { Messages } from '../../core/text.js';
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

addBuiltIn('avoid-primes', builtIn);
define('avoid-primes', AvoidPrimes);
