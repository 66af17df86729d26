import { textsOf } from '../../core/text.js';
import type { Definition } from '../definition.js';
import { sudokuBoard, type SudokuBoardTypes } from './game.js';
import { builtIn } from './locales/built-in.js';
import { author } from './locales/en.js';
import { messages } from './messages.js';

const texts = textsOf('sudoku-board', author);

export const definition: Definition<SudokuBoardTypes> = {
  game: sudokuBoard,
  title: messages.title,
  texts,
  builtIn,
  examples: {
    puzzle: '530070000600195000098000060800060003400803001700020006060000280000419005000080079',
  },
  tone: { light: '#2458cf', dark: '#8db3ff' },
  emblem: `
    <path class="paper" d="M9 9h30v30H9z" />
    <path class="tone" d="M19 19h10v10H19z" />
    <path class="line" d="M9 9h30v30H9zM19 9v30M29 9v30M9 19h30M9 29h30" />
    <text x="14" y="17">5</text><text x="34" y="17">3</text><text x="14" y="37">8</text>
    <text class="paper" x="24" y="27">7</text>`,
  editions: [
    { name: texts['edition.todaysPuzzle'], attributes: { seed: 'daily' } },
    { name: texts['edition.size6'], attributes: { size: '6' } },
    { name: texts['edition.size4'], attributes: { size: '4' } },
  ],
  presets: [],
  describeResult: ({ success, hintsTaken }) => [
    texts[success ? 'outcome.solved' : 'outcome.revealed'],
    { count: hintsTaken },
  ],
};
