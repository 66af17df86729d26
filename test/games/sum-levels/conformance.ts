// What the shared tests must know of this game. test/conformance/games.ts explains each field.
import { repeat, step } from '../../support/steps.js';

const pick = (level, index) => ({ type: 'pick', level, index });
const answer = (value) => ({ type: 'answer', value });
const SUM_MOVES = [{ type: 'start' }, pick(0, 1), pick(1, 1), pick(2, 1), { type: 'check' }];
const pickEach = (levels, index) =>
  repeat(levels, 0).map((_, level) => ({ type: 'pick', level, index }));

export const facts = {
  tag: 'sum-levels',
  short: { numbers: '1 2 3; 4 5 6; 7 8 9', target: '15' },
  turns: [
    step({ type: 'start' }, ['Start'], ['Enter'], /Make 15/),
    step(pick(0, 1), ['2'], ['ArrowRight', 'Enter'], /You picked 2/),
    step(pick(1, 1), ['5'], ['Tab', ' '], /You picked 5/),
    step(pick(2, 1), ['8'], ['ArrowRight', 'Enter'], /You picked 8/),
    step({ type: 'check' }, ["I'm done"], ['Enter'], /You won/, ['sum-check']),
  ],
  settings: {
    levels: [3, ['5', 5], '1', '9'],
    choices: [3, ['4', 4], '9'],
    min: [1, ['-20', -20], '-1000', '4'],
    max: [3, ['50', 50], '1000'],
    rounds: [1, ['10', 10], '0', '51'],
    // prettier-ignore
    numbers: [null, ['1 2; 3 4', [[1, 2], [3, 4]]], '1 2; 3', '1 2 3'],
    target: [null, ['5', 5, { numbers: '1 2; 3 4' }], '6', 'ten'],
    operation: ['add', ['divide', 'divide'], 'times'],
    kind: ['whole', ['tenths', 'tenths'], 'thirds'],
    tables: [null, ['6 7', [6, 7], { operation: 'multiply' }], '7', '100'],
    questions: [null, ['1 2; 1/2 0.5', '1 2; 1/2 0.5'], '1 2; 3', '1 2; 3 4 = 9'],
    ask: ['path', ['result', 'result'], 'sum'],
    adaptive: [false, ['on', true]],
    bonds: [null, ['10', 10], '1', '101'],
  },
  aids: [],
  shuffle: [{ type: 'start' }],
  marks: [
    {
      name: 'a wrong answer',
      spoil: [{ type: 'start' }, pick(0, 0), pick(1, 0), pick(2, 0), { type: 'check' }],
      finish: SUM_MOVES,
    },
  ],
  // A number that was picked, and one that was not.
  signals: [{ moves: SUM_MOVES.slice(0, 2), apart: [0, 1].map((i) => ['[part~=number]', i]) }],
};

// prettier-ignore
export const tours = [
  ['rounds', { rounds: '2', min: '2', max: '2', numbers: '1 2; 3 4; 5 6', target: '12' },
    ['Start', '1', '3', '5', "I'm done", 'Oops!', '2', '4', '6', "I'm done", 'Next round', ...pickEach(3, 0), "I'm done"]],
  ['fractions and decimals', { questions: '1/2 1/12; 1/4 1/6 = 1/3 | divide: 100.8 10.08; 0.84 8.4; 1 2 = 6' },
    ['Start', ...pickEach(2, 0), "I'm done", 'Oops!', pick(0, 1), pick(1, 0), "I'm done", 'Next round', ...pickEach(3, 0), "I'm done"]],
  ['typed results', { ask: 'result', questions: '12 x 12 | 11 x 11' },
    ['Start', "I'm done", answer('1'), answer('144'), 'Next round', answer('121')]],
  ['a typed fraction', { ask: 'result', questions: '1/2 + 1/4' }, ['Start', answer('1'), answer('3/4')]],
  ['a typed decimal', { ask: 'result', questions: '-0.5 - 1.25' }, ['Start', answer('1')]],
  ['the garden', { ask: 'result', adaptive: '', operation: 'multiply', rounds: '2' }, ['Start', answer('1'), 'My garden']],
  ['8 × 8 long numbers', { levels: '8', choices: '8', min: '-999', max: '-999', rounds: '50' },
    ['Start', ...pickEach(8, 7), "I'm done", 'Next round']],
];

export const firstLook = (game) => {
  game.play({ type: 'start' });
  return `${game.state.levels.join('; ')} = ${game.state.target}`;
};
