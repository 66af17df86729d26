// What the game takes from the reader, which it reaches only through `readerPart`.
export { readPuzzles } from '../parser.js';
export { writeCode } from './code.js';
