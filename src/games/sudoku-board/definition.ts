import {
  attempt,
  keyed,
  Problem,
  textsOf,
  type Attributes,
  type Definition,
  type OwnDeals,
  type Phrase,
  type Preset,
} from '../../kit/rules.js';
import { ratingOf } from './explain.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { sizeOf } from './grid.js';
import { author, messages } from './messages.js';
import { drawPuzzle, worksheet } from './paper.js';
import { readingPuzzles } from './parser.js';
import { F_PUZZLES } from './parser/f-puzzles.js';
import { FORMATS } from './parser/formats.js';
import { pageOf } from './position.js';
import { linesFrom, puzzleOf } from './puzzle-text.js';
import { variantOf } from './puzzle.js';
import { solvingOwn } from './settings.js';
import './whole.js';

const texts = textsOf('sudoku-board', author);

const REMOVABLE = [
  'solve',
  'hint',
  'rewind',
  'fill-notes',
  'combinations',
  'type-in',
  'timer',
] as const;

const ownDeals: OwnDeals = {
  overrides: ['variant', 'size', 'difficulty'],
  read: (text) => linesFrom(readingPuzzles(text, [F_PUZZLES, ...FORMATS])),

  *describe(line) {
    const puzzle = puzzleOf(line);
    yield* solvingOwn(puzzle);
    yield;
    return [
      texts['puzzle.kind'],
      {
        variant: [texts[`variant.${variantOf(puzzle)}`]],
        size: sizeOf(puzzle.givens),
        difficulty: [texts[`difficulty.${ratingOf(puzzle).difficulty}`]],
      },
    ];
  },

  draw(line, localize) {
    const puzzle = attempt(() => puzzleOf(line));
    const blank = { givens: Array<number>(81).fill(0) };
    return drawPuzzle(puzzle instanceof Problem ? blank : puzzle, localize);
  },
};

const preset = (
  name: 'first' | 'six' | 'killer' | 'reasons',
  ages: Preset['ages'],
  attributes: Attributes,
): Preset => ({
  name: [texts[`preset.${name}`]],
  ages,
  aim: [texts[`preset.${name}.aim`]],
  discuss: [[texts[`preset.${name}.1`]], [texts[`preset.${name}.2`]]],
  // Filled notes leave a lone digit to copy at every turn, which takes no reasoning.
  attributes: { without: 'fill-notes', ...attributes },
  isFeatured: name === 'first',
});

export const definition: Definition<SudokuBoardTypes> = {
  game: sudokuBoard,
  title: messages.title,
  // A player's text already has the name `summary`.
  texts: { ...texts, summary: texts.tagline },
  examples: {
    puzzle: '530070000600195000098000060800060003400803001700020006060000280000419005000080079',
  },
  mainSettings: ['variant', 'size', 'difficulty', 'hints'],
  tone: { light: '#2458cf', dark: '#8db3ff' },
  emblem: `
    <path class="paper" d="M9 9h30v30H9z" />
    <path class="tone" d="M19 19h10v10H19z" />
    <path class="line" d="M9 9h30v30H9zM19 9v30M29 9v30M9 19h30M9 29h30" />
    <text x="14" y="17">5</text><text x="34" y="17">3</text><text x="14" y="37">8</text>
    <text class="paper" x="24" y="27">7</text>`,
  editions: [
    { name: texts['edition.todaysPuzzle'], attributes: { seed: 'daily' } },
    { name: texts['variant.killer'], attributes: { variant: 'killer' } },
    { name: texts['variant.jigsaw'], attributes: { variant: 'jigsaw' } },
    { name: texts['variant.diagonal'], attributes: { variant: 'diagonal' } },
    { name: texts['size.16'], attributes: { size: '16' } },
    { name: texts['size.6'], attributes: { size: '6' } },
    { name: texts['size.4'], attributes: { size: '4' } },
  ],
  presets: [
    preset('first', [5, 8], { size: '4', difficulty: 'easy' }),
    preset('six', [7, 10], { size: '6', difficulty: 'medium' }),
    preset('killer', [8, 12], {
      variant: 'killer',
      size: '6',
      difficulty: 'easy',
      without: 'fill-notes combinations',
    }),
    preset('reasons', [11, 16], { difficulty: 'medium', hints: '5' }),
  ],
  removable: keyed(REMOVABLE, (control) => texts[`without.${control}`]),
  ownDeals,
  worksheet,

  unused({ puzzle }) {
    const reason: Phrase = [texts.unusedWithPuzzle];
    return puzzle ? keyed(ownDeals.overrides, () => reason) : {};
  },

  cautions({ check, size, puzzle }) {
    const cautions: Phrase[] = [];
    if (check === 'mistakes') cautions.push([texts['caution.mistakes']]);
    if (size === 16 && !puzzle) cautions.push([texts['caution.large']]);
    return cautions;
  },

  bestMove({ position }) {
    const { solution } = position;
    const cell = pageOf(position).cells.findIndex((digit, i) => digit !== solution[i]);
    return { type: 'set', cell, value: solution[cell]! };
  },

  describeResult: ({ success, hintsTaken }) => [
    texts[success ? 'outcome.solved' : 'outcome.revealed'],
    { count: hintsTaken },
  ],
};
