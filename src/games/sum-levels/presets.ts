import { range, textsOf, type Attributes, type Preset, type Values } from '../../kit/rules.js';
import { author } from './messages.js';

const texts = textsOf('sum-levels', author);

/** Each round has one pair that makes 10, beside pairs that make 9 and 11. */
const BONDS_TO_10 = [
  '9 5 3; 2 1 6',
  '4 8 2; 7 2 9',
  '5 7 2; 4 9 5',
  '1 7 4; 5 3 8',
  '6 8 3; 1 4 8',
  '7 2 5; 8 4 6',
  '3 9 6; 2 5 7',
  '8 4 1; 3 6 8',
  '3 6 1; 9 5 8',
  '10 4 7; 2 0 5',
];

type Topic = {
  [Name in keyof typeof author]: Name extends `${infer Of}.aim` ? Of : never;
}[keyof typeof author];

const preset = (
  topic: Topic,
  ages: Preset['ages'],
  attributes: Attributes,
  values?: Values,
): Preset => ({
  name: [texts[`${topic}.name`], values],
  ages,
  aim: [texts[`${topic}.aim`], values],
  discuss: [
    [texts[`${topic}.first`], values],
    [texts[`${topic}.second`], values],
  ],
  attributes,
});

const PAIRS = { levels: '2', choices: '4', rounds: '10' };

const timesTable = (table: number): Preset => ({
  ...preset(
    'table',
    [2, 5, 10].includes(table) ? [6, 8] : [7, 10],
    { operation: 'multiply', tables: `${table}`, max: '12', ...PAIRS },
    { table },
  ),
  family: texts['table.family'],
  isFeatured: table === 7,
});

export const presets: readonly Preset[] = [
  {
    ...preset('bonds', [5, 7], {
      questions: BONDS_TO_10.map((levels) => `${levels} = 10`).join(' | '),
    }),
    isFeatured: true,
  },
  preset('takingAway', [6, 8], { operation: 'subtract', ...PAIRS, choices: '3' }),
  ...range(11).map((i) => timesTable(i + 2)),
  preset('division', [8, 10], { operation: 'divide', ...PAIRS }),
  preset('fourOperations', [8, 11], { operation: 'mixed', max: '12', ...PAIRS, rounds: '12' }),
  preset('decimals', [9, 11], { kind: 'tenths', ...PAIRS }),
  {
    ...preset('fractions', [9, 12], { kind: 'fractions', ...PAIRS, choices: '3' }),
    isFeatured: true,
  },
  preset('negatives', [10, 13], { min: '-9', max: '9', ...PAIRS }),
  preset('fractionProducts', [11, 14], {
    operation: 'multiply',
    kind: 'fractions',
    max: '1',
    ...PAIRS,
    choices: '3',
  }),
];
