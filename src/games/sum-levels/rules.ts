export { possibleSums, type Levels } from './sums.js';
