export { winChance } from './chances.js';
