// What the suite must know about each game. A new game needs an entry here and one in tours.ts.
//
// short      Attributes for a short game with no clock or computer player.
// turns      That game to its end. Each has the move, the `controls` that make it by name, the
//            `keys` that make it from where the focus then is, what is said, and the game's `events`.
// settings   For each attribute: its default, then [a good text, its typed value], then bad texts.
// aids       The settings that never disturb a game.
// picker     The setting that a player may pick, and the last of its options.
// shuffle    Plays any deal far enough to show what chance has dealt.
// automatic  For a game that moves by itself: attributes, how to set it going, and who moves.
// marks      Ways to lose marks in the short game, and what then finishes it.
// signals    Things on the board that must be told apart, after some moves.

const ROLL = { type: 'roll' };
const operate = (operator, more?) => ({ type: 'operate', operator, ...more });
const turn = (direction) => ({ type: 'turn', direction });
const set = (cell, value) => ({ type: 'set', cell, value });
const pick = (level, index) => ({ type: 'pick', level, index });

const step = (move, controls, keys, says, events = []) => ({ move, controls, keys, says, events });
const roll = (says, events?) => step(ROLL, ['Roll'], ['Enter'], says, events);

export const CLASSIC_SUDOKU =
  '530070000600195000098000060800060003400803001700020006060000280000419005000080079';

const avoidPrimes = {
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
  },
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
  ],
  signals: [{ moves: [], apart: ['#board .player_1', '#board .player_2'] }],
};

const colorRace = {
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
  },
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

const snakeGame = {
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
  },
  aids: ['autostart'],
  picker: { label: 'Pace', name: 'stepwise', value: true },
  shuffle: Array(14).fill({ type: 'step' }),
  automatic: { attributes: {}, begin: (game) => game.start(), by: 'clock' },
  marks: [],
  signals: [{ moves: [], apart: ['[part~=snake]', '[part~=apple]'] }],
};

const SUDOKU_MOVES = [set(0, 1), set(5, 4), set(15, 1)];
const cell = (index) => ['[role=gridcell]', index];

const sudokuBoard = {
  tag: 'sudoku-board',
  short: { puzzle: '0234301221434320' },
  turns: [
    step(set(0, 1), [/row 1, column 1/, /^1, \d left/], ['1'], /1 in row 1, column 1/),
    step(
      set(5, 4),
      [/row 2, column 2/, /^4, \d left/],
      ['ArrowDown', 'ArrowRight', '4'],
      /4 in row 2, column 2/,
    ),
    step(set(15, 1), [/row 4, column 4/, /^1, \d left/], ['PageDown', 'End', '1'], /Solved/),
  ],
  settings: {
    puzzle: [null, [CLASSIC_SUDOKU, CLASSIC_SUDOKU]],
    difficulty: ['easy', ['medium', 'medium'], 'fiendish'],
    size: [9, ['6', 6], '5'],
    check: ['conflicts', ['mistakes', 'mistakes'], 'all'],
    hints: [null, ['3', 3], '-1'],
  },
  aids: ['check'],
  picker: { label: 'Difficulty', name: 'difficulty', value: 'expert' },
  shuffle: [{ type: 'fill-notes' }],
  marks: [
    { name: 'a hint', spoil: [{ type: 'hint' }], finish: SUDOKU_MOVES },
    { name: 'Solve', spoil: [{ type: 'solve' }], finish: SUDOKU_MOVES },
    { name: 'a rewind', spoil: [set(0, 2), { type: 'rewind' }], finish: SUDOKU_MOVES },
    {
      name: 'a hint that was followed and undone',
      spoil: [{ type: 'hint' }, set(0, 1), { type: 'undo' }],
      finish: SUDOKU_MOVES,
    },
  ],
  // A given 4, an entered 4, and an entered 4 that clashes.
  signals: [{ moves: [set(5, 4), set(15, 4)], apart: [cell(10), cell(5), cell(15)] }],
};

const SUM_MOVES = [{ type: 'start' }, pick(0, 1), pick(1, 1), pick(2, 1), { type: 'check' }];

const sumLevels = {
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

export const GAMES = [avoidPrimes, colorRace, snakeGame, sudokuBoard, sumLevels].map((game) => ({
  ...game,
  moves: game.turns.map(({ move }) => move),
}));

/** Declares the same tests for each game, or for each that has what they need. */
export function eachGame(title, declare, isConcerned = (_game) => true) {
  for (const game of GAMES.filter(isConcerned))
    describe(`<${game.tag}> ${title}`, () => declare(game));
}
