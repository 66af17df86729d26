// What the shared tests must know of this game. test/conformance/games.ts explains each field.
import { control } from '../../support/browser/sight.js';
import { step, times } from '../../support/steps.js';

const ROLL = { type: 'roll' };
const operate = (operator, more?) => ({ type: 'operate', operator, ...more });
const roll = (says, events?) => step(ROLL, ['Roll'], ['Enter'], says, events);
const answer = (text) => (game) => {
  control(game, /^What is/).value = text;
  control(game, 'Check').click();
};

export const facts = {
  tag: 'avoid-primes',
  short: { positions: '84 63', dice: '1 0, 1 3, 3 5' },
  turns: [
    roll(/Green rolled 1 and 0/),
    step(operate('sum'), ['Add'], ['+'], /85/),
    roll(/Red rolled 1 and 3/),
    step(operate('sum'), ['Add'], ['Enter'], /67 is prime/, ['pawn-return']),
    roll(/Green rolled 3 and 5/),
    step(operate('multiply'), ['Multiply'], ['*'], /Green wins/),
  ],
  settings: {
    positions: [{ green: 0, red: 0 }, ['25 36', { green: 25, red: 36 }], '7 0', '4 4', '100 0'],
    dice: [[], ['3 5 6 0', [3, 5, 6, 0]], '3 7', '1 '.repeat(202)],
    opponent: ['human', ['easy', 'easy'], 'clever'],
    assist: [false, ['on', true]],
    practice: [false, ['on', true]],
    prove: [false, ['on', true]],
  },
  activities: [{ prove: '', positions: '85 63', dice: '3 5' }],
  aids: ['assist'],
  picker: { label: 'Opponent', name: 'opponent', value: 'perfect' },
  shuffle: [ROLL, operate('sum'), ROLL, operate('sum'), ROLL, operate('sum'), ROLL],
  automatic: {
    attributes: { opponent: 'easy' },
    begin: (game) => [ROLL, operate('sum')].forEach((move) => game.play(move)),
    by: 'computer',
  },
  marks: [
    {
      name: 'a wrong answer',
      attributes: { positions: '85 63', dice: '3 5', practice: '' },
      spoil: [ROLL, operate('multiply', { answer: 14 })],
      finish: [ROLL, operate('multiply', { answer: 15 })],
    },
    {
      name: 'a wrong proof',
      attributes: { positions: '85 63', dice: '3 5', prove: '' },
      spoil: [ROLL, { type: 'prove', factor: 0 }],
      finish: [ROLL, { type: 'prove', factor: 3 }, operate('multiply')],
    },
  ],
  signals: [{ moves: [], apart: ['#board .player_1', '#board .player_2'] }],
};

// prettier-ignore
export const tours = [
  ['assist and the computer', { assist: '', opponent: 'perfect', positions: '25 36', dice: '2 2, 6 6, 4 0, 1 1' },
    ['Roll', /^Multiply/, 2000, 2000, 'Roll', /^Divide/, 'New game', 'Keep playing']],
  ['practice and the review', { practice: '', positions: '85 63', dice: '1 6, 4 0, 4 5' },
    ['Roll', 'Subtract', 'Check', answer('5'), answer('-5'), 'Roll', 'Divide', 'Undefined', 'Roll', 'Multiply',
      answer('20'), 'Review']],
  ['proofs', { prove: '', assist: '', positions: '85 96', dice: '6 0, 1 0, 3 5' },
    ['Roll', '3', /^Multiply/, 'Roll', 'Prime', /^Multiply/, 'Roll', 'Prime', /^Multiply/]],
];

export const firstLook = (game) =>
  times(6, () => {
    game.play({ type: 'roll' });
    const { dice } = game.state;
    game.play({ type: 'operate', operator: 'subtract' });
    return dice.join('');
  });
