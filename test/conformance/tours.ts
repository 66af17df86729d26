// Walks through everything that each game can show, for the tests of layout, language and axe.
//
// A tour is [name, attributes, steps]. A step is a move, the English name of a control to use, a
// number of milliseconds to wait, or a function. `steps` may be a generator that takes the game.
import { createMatch } from '../../src/engine.js';
import { CLASSIC_SUDOKU, GAMES } from './games.js';
import { control } from './support/sight.js';
import { wait } from './support/stage.js';

const set = (cell, value) => ({ type: 'set', cell, value });
const repeat = (count, step) => Array(count).fill(step);
const playOut = (move) => (game) => {
  while (game.play(move));
};
const answer = (text) => (game) => {
  control(game, /^What is/).value = text;
  control(game, 'Check').click();
};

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

const pickEach = (levels, index) =>
  repeat(levels, 0).map((_, level) => ({ type: 'pick', level, index }));

// prettier-ignore
const OWN_TOURS = {
  'avoid-primes': [
    ['assist and the computer', { assist: '', opponent: 'perfect', positions: '25 36', dice: '2 2, 6 6, 4 0, 1 1' },
      ['Roll', /^Multiply/, 2000, 2000, 'Roll', /^Divide/, 'New game', 'Keep playing']],
    ['practice and the review', { practice: '', positions: '85 63', dice: '1 6, 4 0, 4 5' },
      ['Roll', 'Subtract', 'Check', answer('5'), answer('-5'), 'Roll', 'Divide', 'Undefined', 'Roll', 'Multiply',
        answer('20'), 'Review']],
  ],
  'color-race': [
    ['a whole race', { dice: '3 5 2 1' }, [...repeat(4, 'Roll'), playOut({ type: 'roll' })]],
    ['the lab', { lab: '' }, ['Yellow', 'Run 100', 1000, 'Roll', playOut({ type: 'roll' })]],
    ['one player on the tallest track', { cols: '2', rows: '20', humans: 'green' }, ['Roll', 1200, 'Pause', 'Resume']],
    ['no player on the largest track', { cols: '20', rows: '20', humans: 'none' }, ['Start', 1200, /^Speed/, 'Pause']],
    ['the flattest track', { cols: '20', rows: '2' }, ['Roll', playOut({ type: 'roll' })]],
  ],
  'snake-game': [
    ['a classic crash', { walls: 'solid', snake: '17,2', apple: '18,2' }, ['Start', 100, 200, 'Pause', 'Watch again']],
    ['an arcade crash', { rules: 'arcade', walls: 'solid', cols: '64', rows: '64', snake: '63,0', goal: '1000' }, ['Start', 100]],
    ['dangers', { stepwise: '', walls: 'solid', snake: '0,0 1,0 1,1' }, ['right', 'down', 'left']],
    ['the flattest board', { cols: '64', rows: '2', apple: '3,1', goal: '1' }, ['Start', 100]],
    ['the tallest board', { cols: '2', rows: '64' }, ['Start', 'Pause']],
  ],
  'sudoku-board': [
    ['notes, a clash and Solve', { puzzle: CLASSIC_SUDOKU },
      ['Fill notes', 'Notes', /^1, \d left/, 'Notes', set(2, 5), 'Hint', 'Explain', 'Undo', 'Pause', 'Resume', 'Solve', 'Solve']],
    ['a picker, few hints and a long game', { size: '6', hints: '1', check: 'mistakes' },
      ['Hint (1)', 'Explain', 'Do it for me', 601_000]],
    ['the longest hints', { puzzle: HARD_PUZZLES[0] }, everyHint],
  ],
  'sum-levels': [
    ['rounds', { rounds: '2', min: '2', max: '2', numbers: '1 2; 3 4; 5 6', target: '12' },
      ['Start', '1', '3', '5', "I'm done", 'Oops!', '2', '4', '6', "I'm done", 'Next round', ...pickEach(3, 0), "I'm done"]],
    ['8 × 8 long numbers', { levels: '8', choices: '8', min: '-999', max: '-999', rounds: '50' },
      ['Start', ...pickEach(8, 7), "I'm done", 'Next round']],
  ],
};

export function toursOf(tag) {
  const { short, moves } = GAMES.find((game) => game.tag === tag);
  return [
    ['a short game', short, ['How to play', 'Close', ...moves]],
    ['no attributes', {}, []],
    ...OWN_TOURS[tag],
  ].map(([name, attributes, steps]) => ({
    name,
    attributes: { seed: 'tour', ...attributes },
    steps,
  }));
}

/** Takes a tour, and stops at the start and after each step to say where it is. */
export async function* take(game, { steps }) {
  yield 'at the start';
  let count = 0;
  for (const step of Array.isArray(steps) ? steps : steps()) {
    if (typeof step === 'number') await wait(step);
    else if (typeof step === 'function') await step(game);
    else if (!step.type) control(game, step).click();
    else if (!game.play(step)) throw new Error(`${JSON.stringify(step)} was refused.`);
    await game.ready;
    yield `after step ${++count}`;
  }
}
