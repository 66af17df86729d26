export { toneOf } from './emblems.js';
