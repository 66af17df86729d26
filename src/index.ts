export * from './entries/avoid-primes.js';
export * from './entries/color-race.js';
export * from './entries/game-lesson.js';
export * from './entries/snake-game.js';
export * from './entries/sudoku-board.js';
export * from './entries/sum-levels.js';
