import type { Definition } from '../kit/kernel/definition.js';
import type { GameTypes } from '../kit/kernel/game.js';
import { common } from '../kit/kernel/messages.js';
import { badValue } from '../kit/kernel/settings.js';
import { definition as avoidPrimes } from './avoid-primes/definition.js';
import { definition as colorRace } from './color-race/definition.js';
import { definition as snakeGame } from './snake-game/definition.js';
import { definition as sudokuBoard } from './sudoku-board/definition.js';
import { definition as sumLevels } from './sum-levels/definition.js';

/** The only list of games, in the order that the gallery shows them. */
const GAMES = {
  'sudoku-board': sudokuBoard,
  'avoid-primes': avoidPrimes,
  'sum-levels': sumLevels,
  'snake-game': snakeGame,
  'color-race': colorRace,
};

export type Tag = keyof typeof GAMES;

export type TypesByTag = {
  [Of in Tag]: (typeof GAMES)[Of] extends Definition<infer T> ? T : never;
};

/** The definitions, for code that serves every game alike. */
export const CATALOG = GAMES as unknown as Record<Tag, Definition<GameTypes>>;

export const GALLERY_ORDER = Object.keys(GAMES) as Tag[];
export const TAGS = [...GALLERY_ORDER].sort();

export const isTag = (text: unknown): text is Tag => TAGS.includes(text as Tag);

export function checkTag(tag: unknown): asserts tag is Tag {
  if (!isTag(tag))
    throw badValue('game', tag, [common.allowedChoice, { options: TAGS.join(', ') }]);
}
