import {
  badValue,
  number,
  numbersIn,
  seed,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import { possibleSums } from './sums.js';
import { messages } from './messages.js';

export const LIMIT = 999;
const MIN_SIDE = 2;
const MAX_SIDE = 8;

const fits = (list: readonly unknown[]) => list.length >= MIN_SIDE && list.length <= MAX_SIDE;

const numbers: Setting<number[][] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedNumbers],
  read(text) {
    const lines = text.split(/[;؛\r\n]/).filter((line) => line.trim());
    const levels = lines.map((line) => numbersIn(line, -LIMIT, LIMIT) ?? []);
    const isEven = levels.every((level) => fits(level) && level.length === levels[0]!.length);
    return isEven && fits(levels) ? levels : undefined;
  },
};

export const settings = {
  levels: number(MIN_SIDE, MAX_SIDE, 3),
  choices: number(MIN_SIDE, MAX_SIDE, 3),
  min: number(-LIMIT, LIMIT, 1),
  max: number(-LIMIT, LIMIT, 3),
  rounds: number(1, 50, 1),
  numbers,
  target: number(-LIMIT * MAX_SIDE, LIMIT * MAX_SIDE, null),
  seed,
};

export type Settings = SettingsOf<typeof settings>;

export function settle(asked: Settings): Settings {
  const { min, max, numbers, target } = asked;
  if (min > max) {
    // The blame goes to one that the author wrote.
    const name = min === settings.min.fallback ? 'max' : 'min';
    throw badValue(name, asked[name], [messages.allowedOrder, { min: `${min}`, max: `${max}` }]);
  }
  if (target !== null) {
    if (!numbers) throw badValue('target', target, [messages.targetAlone]);
    const sums = possibleSums(numbers);
    const sum = sums.find((sum) => sum >= target) ?? sums.at(-1)!;
    if (sum !== target) throw badValue('target', target, [messages.allowedTarget, { sum }]);
  }
  return numbers ? { ...asked, levels: numbers.length, choices: numbers[0]!.length } : asked;
}
