export { nextHead, opposite, type Cell, type Direction } from './board.js';
