// `game-widgets/snake-game/rules`.
export { nextHead, opposite, type Cell, type Direction } from './board.js';
export { runProgram, type RunResult } from './program/running.js';
