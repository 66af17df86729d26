// All that only a game against the computer needs.
export { solving } from './chances.js';
export { addRegret, grade } from './grade.js';
export { chooseOperator } from './opponent.js';
