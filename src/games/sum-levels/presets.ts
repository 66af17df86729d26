import {
  range,
  textsOf,
  type Attributes,
  type Preset,
  type ReadyLesson,
  type Values,
} from '../../kit/rules.js';
import { author } from './messages.js';

const texts = textsOf('sum-levels', author);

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

const RECALL = { ask: 'result', adaptive: '' };
const TABLE_FACTS = { ...RECALL, operation: 'multiply' };

const timesTable = (table: number): Preset => ({
  ...preset(
    'table',
    [2, 5, 10].includes(table) ? [6, 8] : [7, 10],
    { operation: 'multiply', tables: `${table}`, max: '12', ...PAIRS },
    { table },
  ),
  family: texts['table.family'],
});

export const presets: readonly Preset[] = [
  { ...preset('bonds', [5, 7], { bonds: '10', rounds: '10' }), isFeatured: true },
  preset('sumFacts', [6, 8], { ...RECALL, max: '10' }),
  preset('takingAway', [6, 8], { operation: 'subtract', ...PAIRS, choices: '3' }),
  ...range(11).map((i) => timesTable(i + 2)),
  { ...preset('tableFacts', [7, 11], TABLE_FACTS), isFeatured: true },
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

const HARD_TABLES = { tables: '6 7 8', max: '12' };

export const lessons: readonly ReadyLesson[] = [
  {
    title: texts['lesson.title'],
    ages: [8, 10],
    steps: [
      {
        text: texts['lesson.find'],
        attributes: { operation: 'multiply', ...HARD_TABLES, ...PAIRS, rounds: '5' },
      },
      { text: texts['lesson.recall'], attributes: { ...TABLE_FACTS, tables: HARD_TABLES.tables } },
      {
        text: texts['lesson.divide'],
        attributes: { ask: 'result', operation: 'divide', ...HARD_TABLES, rounds: '8' },
      },
    ],
  },
];
