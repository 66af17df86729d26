import type { Game, GameTypes } from '../core/game.js';
import type { Guide } from '../core/settings.js';
import { avoidPrimes, type AvoidPrimesTypes } from './avoid-primes/game.js';
import { guide as avoidPrimesGuide } from './avoid-primes/settings.js';
import { colorRace, type ColorRaceTypes } from './color-race/game.js';
import { guide as colorRaceGuide } from './color-race/settings.js';
import { snakeGame, type SnakeGameTypes } from './snake-game/game.js';
import { guide as snakeGameGuide } from './snake-game/settings.js';
import { sudokuBoard, type SudokuBoardTypes } from './sudoku-board/game.js';
import { guide as sudokuBoardGuide } from './sudoku-board/settings.js';
import { sumLevels, type SumLevelsTypes } from './sum-levels/game.js';
import { guide as sumLevelsGuide } from './sum-levels/settings.js';

export interface TypesByTag {
  'avoid-primes': AvoidPrimesTypes;
  'color-race': ColorRaceTypes;
  'snake-game': SnakeGameTypes;
  'sudoku-board': SudokuBoardTypes;
  'sum-levels': SumLevelsTypes;
}

export type Tag = keyof TypesByTag;

/** A game as the engine, the docs and the tools for authors know it. */
export interface Entry {
  game: Game<GameTypes>;
  title: string;
  summary: string;
  /** Every setting but `seed`, which `COMMON_GUIDE` has. */
  guide: Guide<Record<string, unknown>>;
}

const entry = <T extends GameTypes>(
  game: Game<T>,
  title: string,
  summary: string,
  guide: Guide<T['settings']>,
) => ({ game, title, summary, guide }) as unknown as Entry;

export const CATALOG: Record<Tag, Entry> = {
  'avoid-primes': entry(
    avoidPrimes,
    'Avoid Primes',
    'Race to 100 with two dice and four operators, and never land on a prime.',
    avoidPrimesGuide,
  ),
  'color-race': entry(
    colorRace,
    'Color Race',
    'Four colours, one die, four rules. Is the race fair?',
    colorRaceGuide,
  ),
  'snake-game': entry(
    snakeGame,
    'Snake',
    'Eat the apples and keep out of your own way.',
    snakeGameGuide,
  ),
  'sudoku-board': entry(
    sudokuBoard,
    'Sudoku',
    'Honest difficulties, pencil notes and hints that teach.',
    sudokuBoardGuide,
  ),
  'sum-levels': entry(
    sumLevels,
    'Sum Levels',
    'Pick one number on each level to make the target.',
    sumLevelsGuide,
  ),
};

export const TAGS = Object.keys(CATALOG) as Tag[];

export const isTag = (text: unknown): text is Tag => TAGS.includes(text as Tag);

/** The attributes that every game takes. */
export const COMMON_GUIDE: Guide<Record<'lang' | 'theme' | 'storage-key', unknown>> &
  Entry['guide'] = {
  seed: {
    label: 'Seed',
    help: 'Gives everyone the same games. Type any word, or up to 64 characters. “daily” changes with the date.',
    example: 'class-4b',
  },
  lang: {
    label: 'Language',
    help: 'If not set, the game speaks the language of the page round it.',
    options: { en: 'English', fa: 'فارسی', fr: 'Français' },
  },
  theme: {
    label: 'Theme',
    help: 'If not set, the game is light or dark like the page round it.',
    options: { light: 'Light', dark: 'Dark' },
  },
  'storage-key': {
    label: 'Keep progress under the name',
    help: 'Keeps the game in the player’s browser through a reload. If not set, a reload begins afresh, hints and all.',
    example: 'week-1',
  },
};
