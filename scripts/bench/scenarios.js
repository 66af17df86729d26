// Each game with its defaults, and with its costliest settings: [name, tag, attributes, inputs].

const times = (count, ...inputs) => Array(count).fill(inputs).flat();
const keys = (...names) => names.map((key) => ({ key }));

const PICK = { selector: '[part~=number]:enabled' };

/** Cell `i` of a path that covers a wrapping 64 × 64 board: 63 steps east, one south, and so on. */
const coil = (i) => `${(i - (i >> 6)) % 64},${i >> 6}`;

export const LONG_SNAKE_LENGTH = 2000;
export const LONG_SNAKE = {
  cols: 64,
  rows: 64,
  snake: Array.from({ length: LONG_SNAKE_LENGTH }, (_, i) => coil(i))
    .reverse()
    .join(' '),
  apple: '0,63',
};

export const EIGHT_OF_EIGHT = { levels: 8, choices: 8, min: -999, max: 999 };

const STEERING = ['Start', ...keys('ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight'), 'Pause'];
const ENTERING = [
  { selector: '[part~=cell]:not([aria-readonly=true])' },
  ...keys('1', 'Delete', 'ArrowRight'),
];
const SOLVING = [...ENTERING, 'Fill notes', 'Hint', 'Explain', 'Undo', 'Redo'];

export const SCENARIOS = [
  ['Avoid Primes', 'avoid-primes', {}, times(2, 'Roll', 'Add', 'Roll', 'Multiply')],
  [
    'Avoid Primes, perfect opponent, to the review',
    'avoid-primes',
    { opponent: 'perfect', positions: '85 63', dice: '3 5' },
    ['Roll', 'Multiply', 'Review'],
  ],
  ['Color Race', 'color-race', {}, times(8, 'Roll')],
  [
    'Color Race, 20 × 20 with the lab',
    'color-race',
    { cols: 20, rows: 20, lab: '' },
    times(8, 'Roll'),
  ],
  ['Snake', 'snake-game', {}, STEERING],
  ['Snake, 2,000 segments', 'snake-game', LONG_SNAKE, STEERING],
  ['Sudoku', 'sudoku-board', {}, SOLVING],
  ['Sudoku, expert', 'sudoku-board', { difficulty: 'expert' }, SOLVING],
  ['Sudoku, in Persian', 'sudoku-board', { lang: 'fa' }, ENTERING],
  ['Sum Levels', 'sum-levels', {}, ['Start', ...times(3, PICK), "I'm done"]],
  ['Sum Levels, 8 × 8', 'sum-levels', EIGHT_OF_EIGHT, ['Start', ...times(8, PICK), "I'm done"]],
];
