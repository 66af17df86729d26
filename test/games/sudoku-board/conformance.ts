// What the shared tests must know of this game. test/conformance/games.ts explains each field.
import { createMatch } from '../../../src/engine.js';
import { control } from '../../support/browser/sight.js';
import { CLASSIC } from '../../support/classic-sudoku.js';
import { repeat, step } from '../../support/steps.js';

const set = (cell, value) => ({ type: 'set', cell, value });
const SUDOKU_MOVES = [set(0, 1), set(5, 4), set(15, 1)];
const cell = (index) => ['[role=gridcell]', index];

/** Between them, these call for nearly every technique. */
const HARD_PUZZLES = [
  '910000000050970003004100090690000000507030809000000076060005300800017050000000087',
  '285170000700030000000009100040000701060708030307000050003900000000010004000083627',
  '000380001700041000021005000400030500060807030007050009000500960000160008600023000',
  '030002008000000100025100063003001006970000051400900300540003210008000000300700040',
  '800000000003600000070090200050007000000045700000100030001000068008500010090000400',
];

/** For each technique, the game just before a hint that uses it, and its place in that hint. */
function findHints() {
  const found = new Map();
  for (const puzzle of HARD_PUZZLES) {
    const match = createMatch('sudoku-board', { puzzle });
    while (!match.result) {
      const record = match.save();
      match.play({ type: 'hint' });
      const { cell, value, steps } = match.state.hint;
      steps.forEach(
        ({ technique }, i) => found.has(technique) || found.set(technique, [record, i]),
      );
      match.play(set(cell, value));
    }
  }
  return [...found.values()];
}

let hints;

function* everyHint() {
  for (const [record, place] of (hints ??= findHints())) {
    yield async (game) => {
      game.load(record);
      for (const name of ['Hint', 'Explain', ...repeat(place, 'Then?')]) {
        await game.ready;
        control(game, name).click();
      }
    };
  }
}

export const facts = {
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
    puzzle: [null, [CLASSIC, CLASSIC]],
    variant: ['classic', ['killer', 'killer'], 'samurai'],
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

// prettier-ignore
export const tours = [
  ['notes, a clash and Solve', { puzzle: CLASSIC },
    ['Fill notes', 'Notes', /^1, \d left/, 'Notes', set(2, 5), 'Hint', 'Explain', 'Undo', 'Pause', 'Resume', 'Solve', 'Solve']],
  ['a picker, few hints and a long game', { size: '6', hints: '1', check: 'mistakes' },
    ['Hint (1)', 'Explain', 'Do it for me', 601_000]],
  ['a killer', { variant: 'killer', difficulty: 'hard' },
    ['Fill notes', 'Hint', 'Explain', 'Close the hint']],
  ['the options, and typing in a puzzle', {},
    ['Options', 'Type in a puzzle', /^5, \d left/, /^5, \d left/, 'Cancel']],
  ['the longest hints', { puzzle: HARD_PUZZLES[0] }, everyHint],
];

export const firstLook = (game) => game.state.givens.join('');
