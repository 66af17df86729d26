// What the shared tests must know of this game. test/conformance/games.ts explains each field.
import { repeat, step, times } from '../../support/steps.js';

const ROLL = { type: 'roll' };
const roll = (says, events?) => step(ROLL, ['Roll'], ['Enter'], says, events);
const playOut = (move) => (game) => {
  while (game.play(move));
};

export const facts = {
  tag: 'color-race',
  short: { cols: '3', rows: '2', dice: '4 6 2 1 1 1' },
  turns: [
    roll(/Green rolled 4.*Green is home/, ['player-home']),
    roll(/Red rolled 6/),
    roll(/Yellow rolled 2.*Yellow is home/, ['player-home']),
    roll(/Blue rolled 1.*Blue is home/, ['player-home']),
    roll(/Red rolled 1/),
    roll(/Green wins/, ['player-home']),
  ],
  settings: {
    cols: [7, ['12', 12], '1', '21', '7.5', 'wide'],
    rows: [5, ['9', 9], '0'],
    dice: [[], ['6 2 4', [6, 2, 4]], '0', '1 '.repeat(201)],
    humans: [['green', 'red', 'yellow', 'blue'], ['green blue', ['green', 'blue']], 'pink'],
    lab: [false, ['on', true]],
    starts: [null, ['17 0 1 12', [17, 0, 1, 12]], '1 2 3', '1 2 3 x', '1 2 3 -4'],
    rules: [
      ['die', 'half', 'nearer', 'rest'],
      ['die die die rest', ['die', 'die', 'die', 'rest']],
      'die',
      'die die die twice',
    ],
    fair: [false, ['on', true]],
  },
  activities: [{ fair: '' }],
  aids: ['lab'],
  picker: { label: 'Players', name: 'humans', value: [] },
  shuffle: Array(7).fill(ROLL),
  automatic: {
    attributes: { humans: 'none', cols: '20', rows: '20' },
    begin: (game) => game.start(),
    by: 'computer',
  },
  marks: [],
  signals: [{ moves: [], apart: [0, 1, 2, 3].map((i) => ['[part~=pawn]', i]) }],
};

// prettier-ignore
export const tours = [
  ['a whole race', { dice: '3 5 2 1' }, [...repeat(4, 'Roll'), playOut({ type: 'roll' })]],
  ['the lab', { lab: '' }, ['Yellow', 'Run 100', 1000, 'Roll', playOut({ type: 'roll' })]],
  ['one player on the tallest track', { cols: '2', rows: '20', humans: 'green' }, ['Roll', 1200, 'Pause', 'Resume']],
  ['no player on the largest track', { cols: '20', rows: '20', humans: 'none' }, ['Start', 1200, /^Speed/, 'Pause']],
  ['a race finished at once', { cols: '3', rows: '3', dice: '6' }, ['Roll', 'Finish now']],
  ['making it fair', { fair: '' },
    ['Run 100', 1000, 'Check (3)', { type: 'start-at', player: 'green', square: 10 }, 'Run 1', 'Check (2)', 'Finish', 'Finish']],
  ['a fair race on a thin track', { fair: '', cols: '9', rows: '2', starts: '1 9 11 2', rules: 'rest rest rest rest' },
    ['Run 100', 1000, 'Check (3)']],
  ['the flattest track', { cols: '20', rows: '2' }, ['Roll', playOut({ type: 'roll' })]],
];

export const firstLook = (game) => times(8, () => game.play({ type: 'roll' }) && game.state.die);
