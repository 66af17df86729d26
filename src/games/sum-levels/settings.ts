import {
  badValue,
  choice,
  number,
  numbersIn,
  plainText,
  seed,
  type AnySettings,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { isGrid, LIMIT, MAX_ROUNDS, MAX_SIDE, MIN_SIDE } from './limits.js';
import { messages } from './messages.js';
import { isClassic } from './round.js';
import { possibleSums } from './sums.js';
import { OPERATIONS } from './terms.js';
import * as curriculum from './curriculum/index.js';

const MAX_TABLE = 99;

const numbers: Setting<number[][] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedNumbers],
  read(text) {
    const lines = plainText(text)
      .split(/[;؛\r\n]/)
      .filter((line) => line.trim());
    // "0,5 1,5" could be four whole numbers, or two decimals.
    if (lines.some((line) => /\d,\d/.test(line) && /\d,?\s+[-+]?\d/.test(line))) {
      throw badValue('numbers', text, [messages.allowedCommas]);
    }
    const levels = lines.map((line) => numbersIn(line, -LIMIT, LIMIT) ?? []);
    return isGrid(levels) ? levels : undefined;
  },
};

const tables: Setting<number[] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedRange, { min: 1, max: MAX_TABLE }],
  read(text) {
    const list = numbersIn(text, 1, MAX_TABLE);
    return list?.length ? [...new Set(list)] : undefined;
  },
};

const questions: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  read: (text) => curriculum.readQuestions(text),
  write: (rounds) => [rounds].flat().join('|'),
  pack: (text) => curriculum.packQuestions(text!),
  unpack: (reader) => curriculum.unpackQuestions(reader),
};

/** The `min` and `max` that suit an operation and a kind of number. */
function usualRange({
  operation = 'add',
  kind = 'whole',
}: AnySettings): [min: number, max: number] {
  const isSum = operation === 'add' || operation === 'subtract';
  if (kind !== 'whole') return [0, isSum ? (kind === 'tenths' ? 2 : 1) : 10];
  if (isSum) return [1, operation === 'add' ? 3 : 20];
  return [operation === 'mixed' ? 1 : 2, 10];
}

export const settings = {
  levels: number(MIN_SIDE, MAX_SIDE, 3),
  choices: number(MIN_SIDE, MAX_SIDE, 3),
  min: { ...number(-LIMIT, LIMIT, 1), fallbackIn: (all: AnySettings) => usualRange(all)[0] },
  max: { ...number(-LIMIT, LIMIT, 3), fallbackIn: (all: AnySettings) => usualRange(all)[1] },
  rounds: number(1, MAX_ROUNDS, 1),
  numbers,
  target: number(-LIMIT * MAX_SIDE, LIMIT * MAX_SIDE, null),
  operation: choice([...OPERATIONS, 'mixed']),
  kind: choice(['whole', 'tenths', 'hundredths', 'fractions']),
  tables,
  questions,
  seed,
};

export type Settings = SettingsOf<typeof settings>;

export function settle(asked: Settings): Settings {
  const { min, max, numbers, target } = asked;
  if (min > max) {
    // The blame goes to one that the author wrote.
    const name = min === usualRange(asked)[0] ? 'max' : 'min';
    throw badValue(name, asked[name], [messages.allowedOrder, { min: `${min}`, max: `${max}` }]);
  }
  if (target !== null && !numbers) throw badValue('target', target, [messages.targetAlone]);
  const shaped = numbers
    ? { ...asked, levels: numbers.length, choices: numbers[0]!.length }
    : asked;
  if (!isClassic(asked)) return curriculum.settle(shaped);
  if (target !== null) {
    const sums = possibleSums(numbers!);
    const sum = sums.find((sum) => sum >= target) ?? sums.at(-1)!;
    if (sum !== target) throw badValue('target', target, [messages.allowedTarget, { sum }]);
  }
  return shaped;
}
