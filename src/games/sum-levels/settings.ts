import {
  badValue,
  choice,
  flag,
  number,
  numbersIn,
  seed,
  type AnySettings,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { isClassic } from './deal/draw.js';
import { checkRange } from './deal/from-answer.js';
import { ownRounds } from './deal/own-rounds.js';
import { LARGEST_FACT } from './facts/fact.js';
import { messages } from './messages.js';
import { joinSpaced, splitLevel, strayCharacter, tidy } from './reading/number-text.js';
import {
  badQuestion,
  packQuestions,
  readQuestions,
  unpackQuestions,
  writeQuestion,
} from './reading/question-text.js';
import { isCalculation, isGrid, LIMIT, MAX_ROUNDS, MAX_SIDE, MIN_SIDE } from './round.js';
import { possibleSums } from './sums.js';
import { isProduct, OPERATIONS } from './terms.js';

const MAX_TABLE = 99;
const MAX_BONDS = 100;
const ADAPTIVE_ROUNDS = 20;

const numbers: Setting<number[][] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedNumbers],
  read(text) {
    const lines = tidy(text)
      .split(/[;\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean);
    // "0,5 1,5" could be four whole numbers, or two decimals.
    if (lines.some((line) => /\d,\d/.test(line) && /\d,? [-+]?\d/.test(line)))
      throw badValue('numbers', text, [messages.allowedCommas]);
    const character = strayCharacter(text.replace(/[^¼-¾⅐-⅞]+/g, tidy), /[-+\d\s,;]/);
    if (character) throw badValue('numbers', text, [messages.allowedCharacters, { character }]);
    const written = lines.map((line) => splitLevel(line).map(joinSpaced).join(' '));
    // The 000 of "1 000" or "1,000" is no number of its own, and a thousand is too large.
    if (written.some((line) => /\d[ ,]0\d\d/.test(line))) return undefined;
    const levels = written.map((line) => numbersIn(line, -LIMIT, LIMIT) ?? []);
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
  read: readQuestions,
  write: (rounds) => [rounds].flat().join('|'),
  pack: (text) => packQuestions(text!),
  unpack: unpackQuestions,
};

/** The `min` and `max` that suit an operation and a kind of number. */
function usualRange(all: AnySettings): [min: number, max: number] {
  const { operation = 'add', kind = 'whole', ask, adaptive } = all;
  const isSum = operation === 'add' || operation === 'subtract';
  const least = isSum || operation === 'mixed' ? 1 : 2;
  if (adaptive) return [least, LARGEST_FACT];
  if (kind !== 'whole') return [0, isSum ? (kind === 'tenths' ? 2 : 1) : 10];
  if (operation === 'subtract') return [least, 20];
  return [least, operation === 'add' && ask !== 'result' ? 3 : 10];
}

export const settings = {
  levels: {
    ...number(MIN_SIDE, MAX_SIDE, 3),
    fallbackIn: ({ ask, adaptive, bonds }: AnySettings) =>
      ask === 'result' || adaptive || bonds ? 2 : 3,
  },
  choices: number(MIN_SIDE, MAX_SIDE, 3),
  min: { ...number(-LIMIT, LIMIT, 1), fallbackIn: (all: AnySettings) => usualRange(all)[0] },
  max: { ...number(-LIMIT, LIMIT, 3), fallbackIn: (all: AnySettings) => usualRange(all)[1] },
  rounds: {
    ...number(1, MAX_ROUNDS, 1),
    fallbackIn: ({ adaptive }: AnySettings) => (adaptive ? ADAPTIVE_ROUNDS : 1),
  },
  numbers,
  target: number(-LIMIT * MAX_SIDE, LIMIT * MAX_SIDE, null),
  operation: choice([...OPERATIONS, 'mixed']),
  kind: choice(['whole', 'tenths', 'hundredths', 'fractions']),
  tables,
  questions,
  ask: choice(['path', 'result']),
  adaptive: flag(),
  bonds: number(2, MAX_BONDS, null),
  seed,
};

export type Settings = SettingsOf<typeof settings>;

export const hasProducts = ({ operation }: Settings): boolean =>
  isProduct(operation) || operation === 'mixed';

/** What is overruled says nothing, and a record has no room to spare for it. */
const NO_OWN_FIRST_ROUND = { numbers: null, target: null };

function settleQuestions(asked: Settings): Settings {
  const own = ownRounds(asked).map((options) => options[0]!);
  const index = own.findIndex(isCalculation);
  if (index >= 0 && asked.ask === 'path') {
    const { operation, levels } = own[index]!;
    throw badQuestion(index, writeQuestion({ operation, levels }), [messages.allowedWithResult]);
  }
  return {
    ...asked,
    ...NO_OWN_FIRST_ROUND,
    tables: null,
    adaptive: false,
    bonds: null,
    rounds: own.length,
    levels: Math.max(...own.map(({ levels }) => levels.length)),
    choices: Math.max(MIN_SIDE, ...own.map(({ levels }) => levels[0]!.length)),
  };
}

function settleAdaptive(asked: Settings): Settings {
  const { min, max, tables, operation } = asked;
  const outside = {
    min: min < 0,
    max: max > LARGEST_FACT,
    tables: tables?.some((n) => n > LARGEST_FACT),
  };
  for (const name of ['min', 'max', 'tables'] as const)
    if (outside[name]) throw badValue(name, asked[name], [messages.allowedWithFacts]);
  if (operation === 'divide' && !max && !tables)
    throw badValue('max', max, [messages.allowedDivisor]);
  return { ...asked, ...NO_OWN_FIRST_ROUND, kind: 'whole', levels: 2, bonds: null };
}

/** The first of `questions`, `adaptive`, `ask="result"` and `bonds` overrules those after it. */
export function settle(asked: Settings): Settings {
  const { min, max, numbers, target, tables, bonds } = asked;
  if (min > max) {
    // The blame goes to one that the author wrote.
    const name = min === usualRange(asked)[0] ? 'max' : 'min';
    throw badValue(name, asked[name], [messages.allowedOrder, { min: `${min}`, max: `${max}` }]);
  }
  if (target !== null && !numbers) throw badValue('target', target, [messages.targetAlone]);
  if (asked.questions) return settleQuestions(asked);
  if (bonds && !asked.adaptive && asked.ask === 'path')
    return {
      ...asked,
      ...NO_OWN_FIRST_ROUND,
      operation: 'add',
      kind: 'whole',
      tables: null,
      levels: 2,
    };
  if (tables && !hasProducts(asked))
    throw badValue('tables', tables, [messages.allowedWithProduct]);
  if (asked.adaptive) return settleAdaptive(asked);

  const shape = numbers && { levels: numbers.length, choices: numbers[0]!.length };
  const shaped = { ...asked, ...shape, bonds: null };
  if (!isClassic(shaped)) {
    ownRounds(shaped);
    checkRange(shaped);
  } else if (target !== null) {
    const sums = possibleSums(numbers!);
    const sum = sums.find((sum) => sum >= target) ?? sums.at(-1)!;
    if (sum !== target) throw badValue('target', target, [messages.allowedTarget, { sum }]);
  }
  return shaped;
}
