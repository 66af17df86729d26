export * from './games/avoid-primes/index.js';
export * from './games/color-race/index.js';
export * from './games/snake-game/index.js';
export * from './games/sudoku-board/index.js';
export * from './games/sum-levels/index.js';
export * from './lesson/index.js';
