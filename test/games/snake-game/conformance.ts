// What the shared tests must know of this game. test/conformance/games.ts explains each field.
import { step } from '../../support/steps.js';

const turn = (direction) => ({ type: 'turn', direction });

export const facts = {
  tag: 'snake-game',
  short: { stepwise: '', snake: '2,2 1,2 0,2', apple: '4,3', goal: '1' },
  turns: [
    step(turn('east'), ['right'], ['ArrowRight'], /Apple: 1 right and 1 down/),
    step(turn('south'), ['down'], ['s'], /Apple: 1 right\./),
    step(turn('east'), ['right'], ['d'], /You won/, ['apple-eat']),
  ],
  settings: {
    cols: [20, ['30', 30], '1', '65'],
    rows: [14, ['10', 10], '-3'],
    speed: [100, ['250', 250], '29', '2001', 'fast'],
    snake: [[{ x: 2, y: 2 }], ['4 0 3 0', [4, 3].map((x) => ({ x, y: 0 }))], '4,0 2,0', '40,0'],
    apple: [{ x: 16, y: 2 }, ['5 6', { x: 5, y: 6 }], '5', '20,2'],
    rules: ['classic', ['arcade', 'arcade'], 'modern'],
    walls: ['wrap', ['solid', 'solid'], 'soft'],
    goal: [null, ['5', 5], '0', '300'],
    autostart: [false, ['on', true]],
    stepwise: [false, ['on', true]],
    map: [null, ['E.o\n...', 'E.o/...'], 'E..', 'Exo'],
    program: [false, ['on', true]],
    levels: [null, ['3 1', [3, 1], { program: '' }], '0', '1 1'],
    tiles: [null, ['2', [2], { program: '', map: 'E..o' }], '31'],
  },
  aids: ['autostart'],
  picker: { label: 'Pace', name: 'stepwise', value: true },
  shuffle: Array(14).fill({ type: 'step' }),
  automatic: { attributes: {}, begin: (game) => game.start(), by: 'clock' },
  marks: [],
  signals: [{ moves: [], apart: ['[part~=snake]', '[part~=apple]'] }],
};

// prettier-ignore
export const tours = [
  ['a classic crash', { walls: 'solid', snake: '17,2', apple: '18,2' }, ['Start', 100, 200, 'Pause', 'Watch again']],
  ['an arcade crash', { rules: 'arcade', walls: 'solid', cols: '64', rows: '64', snake: '63,0', goal: '1000' }, ['Start', 100]],
  ['dangers', { stepwise: '', walls: 'solid', snake: '0,0 1,0 1,1' }, ['right', 'down', 'left']],
  ['the flattest board', { cols: '64', rows: '2', apple: '3,1', goal: '1' }, ['Start', 100]],
  ['a map', { rules: 'arcade', map: 'E.o#/.#../o..o' }, ['Start', 100, 200]],
  ['programs', { program: '', levels: '10 1' },
    ['Repeat', 'More times', 'Forward', 'Turn left', 'Step', 400, 'Run', 4000, /^1 /, /^2 /, 'Forward', 'Forward', 'Run', 1000, { type: 'finish' }]],
  ['the longest program', { program: '', map: 'E..o' }, [{ type: 'run', program: '2(2(L)) '.repeat(10) }, 9000]],
  ['the tallest board', { cols: '2', rows: '64' }, ['Start', 'Pause']],
];

// The snake eats the first apple, which is in its way, and the second is the seed's.
export const firstLook = (game) => {
  while (!game.state.eaten) game.play({ type: 'step' });
  return Object.values(game.state.apple).join();
};
