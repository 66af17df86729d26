import type { Reader } from './codec.js';
import { common } from './messages.js';
import { MAX_RANDOM_STATE, Random } from './random.js';
import { numbersIn, type Setting } from './settings.js';

const MAX_SCRIPTED_ROLLS = 200;
const HIGHEST_FACE = 6;

/** The `dice` attribute: numbers to roll before the random ones. */
export const scriptedDice = (lowestFace: number): Setting<number[]> => ({
  kind: 'text',
  fallback: [],
  allowed: [common.allowedDice, { min: lowestFace, max: MAX_SCRIPTED_ROLLS }],
  read(text) {
    const rolls = numbersIn(text, lowestFace, HIGHEST_FACE);
    return rolls && rolls.length <= MAX_SCRIPTED_ROLLS ? rolls : undefined;
  },
});

/** Where a game's dice come from: how many have been thrown, and the random state. */
export type Cup = readonly [thrown: number, random: number];

export function throwDie(
  [thrown, state]: Cup,
  script: readonly number[],
  lowestFace: number,
): [face: number, cup: Cup] {
  const random = new Random(state);
  const face = script[thrown] ?? lowestFace + random.below(HIGHEST_FACE + 1 - lowestFace);
  return [face, [thrown + 1, random.state]];
}

export const readCup = (reader: Reader): Cup => [reader.next(1e12), reader.next(MAX_RANDOM_STATE)];
