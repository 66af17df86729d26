import {
  badValue,
  number,
  numbersIn,
  seed,
  type Guide,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import type { Catalog } from '../../core/text.js';
import { possibleSums } from './sums.js';

export const LIMIT = 999;
const MIN_SIDE = 2;
const MAX_SIDE = 8;

export const settingProblems = {
  allowedNumbers: {
    en: '2 to 8 levels split by “;”, each with the same count (2 to 8) of whole numbers from −999 to 999',
    fa: '۲ تا ۸ طبقهٔ هم‌اندازه، جداشده با «;»، هر یک با ۲ تا ۸ عدد صحیح از منفی ۹۹۹ تا ۹۹۹',
    fr: '2 à 8 niveaux séparés par « ; », chacun du même nombre (2 à 8) d’entiers de −999 à 999',
  },
  allowedOrder: {
    en: 'values where min="{min}" does not exceed max="{max}"',
    fa: 'مقدارهایی که min="{min}" از max="{max}" بیشتر نباشد',
    fr: 'des valeurs où min="{min}" ne dépasse pas max="{max}"',
  },
  allowedTarget: {
    en: 'a sum that numbers="…" can make, such as {sum}',
    fa: 'مجموعی که از طبقه‌های numbers به دست آید، مانند {sum}',
    fr: 'une somme possible avec les niveaux de numbers, comme {sum}',
  },
  targetAlone: {
    en: 'it together with numbers="…"',
    fa: 'target همراه با numbers',
    fr: 'target avec numbers',
  },
} satisfies Catalog;

const fits = (list: readonly unknown[]) => list.length >= MIN_SIDE && list.length <= MAX_SIDE;

const numbers: Setting<number[][] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [settingProblems.allowedNumbers],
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
    throw badValue(name, asked[name], [
      settingProblems.allowedOrder,
      { min: `${min}`, max: `${max}` },
    ]);
  }
  if (target !== null) {
    if (!numbers) throw badValue('target', target, [settingProblems.targetAlone]);
    const sums = possibleSums(numbers);
    const sum = sums.find((sum) => sum >= target) ?? sums.at(-1)!;
    if (sum !== target) throw badValue('target', target, [settingProblems.allowedTarget, { sum }]);
  }
  return numbers ? { ...asked, levels: numbers.length, choices: numbers[0]!.length } : asked;
}

export const guide: Guide<Settings> = {
  levels: { label: 'Levels', help: 'How many numbers go into the sum.' },
  choices: { label: 'Numbers on each level', help: 'How many there are to choose from.' },
  min: { label: 'Lowest number', help: 'For the rounds dealt at random. It may be negative.' },
  max: { label: 'Highest number', help: 'For the rounds dealt at random.' },
  rounds: { label: 'Rounds', help: 'The score is the share of rounds right at the first check.' },
  numbers: {
    label: 'Your own first round',
    help: 'Its levels, with a semicolon between them. They also set the shape of every round.',
    example: '1 2 3; 2 2 1; 3 1 1',
  },
  target: {
    label: 'Your own target',
    help: 'For your own first round, which must be able to make it.',
  },
};
