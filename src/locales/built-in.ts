// Persian and French were released inside every module and standalone script, and so they stay.
import { addTranslation } from '../kit/kernel/languages.js';
import type { Messages } from '../kit/kernel/text.js';
import { player as avoidPrimesFa } from './fa/avoid-primes.js';
import { player as colorRaceFa } from './fa/color-race.js';
import { player as lessonFa } from './fa/lesson.js';
import { player as runtimeFa } from './fa/runtime.js';
import { player as sharedFa } from './fa/shared.js';
import { player as snakeGameFa } from './fa/snake-game.js';
import { player as sudokuBoardFa } from './fa/sudoku-board.js';
import { player as sumLevelsFa } from './fa/sum-levels.js';
import { player as avoidPrimesFr } from './fr/avoid-primes.js';
import { player as colorRaceFr } from './fr/color-race.js';
import { player as lessonFr } from './fr/lesson.js';
import { player as runtimeFr } from './fr/runtime.js';
import { player as sharedFr } from './fr/shared.js';
import { player as snakeGameFr } from './fr/snake-game.js';
import { player as sudokuBoardFr } from './fr/sudoku-board.js';
import { player as sumLevelsFr } from './fr/sum-levels.js';

export const BUILT_IN_LANGUAGES = ['en', 'fa', 'fr'];

function add(scope: string, fa: Messages, fr: Messages): void {
  addTranslation(scope, 'fa', fa);
  addTranslation(scope, 'fr', fr);
  if (scope !== 'shared') add('shared', sharedFa, sharedFr);
}

// One function for each scope, so that a bundle holds only the texts that it registers.
export const addAvoidPrimesTexts = (): void => add('avoid-primes', avoidPrimesFa, avoidPrimesFr);
export const addColorRaceTexts = (): void => add('color-race', colorRaceFa, colorRaceFr);
export const addSnakeGameTexts = (): void => add('snake-game', snakeGameFa, snakeGameFr);
export const addSudokuBoardTexts = (): void => add('sudoku-board', sudokuBoardFa, sudokuBoardFr);
export const addSumLevelsTexts = (): void => add('sum-levels', sumLevelsFa, sumLevelsFr);
export const addLessonTexts = (): void => add('lesson', lessonFa, lessonFr);
export const addRuntimeTexts = (): void => add('runtime', runtimeFa, runtimeFr);

export function addEveryGamesTexts(): void {
  addAvoidPrimesTexts();
  addColorRaceTexts();
  addSnakeGameTexts();
  addSudokuBoardTexts();
  addSumLevelsTexts();
}
