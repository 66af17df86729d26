// Classic code reaches this module only through `lazyVariants`, so a classic sudoku never loads it.
export { cageCombinations } from './combinations.js';
export { generatingVariant } from './generator.js';
export { laddersFor } from './ladder.js';
export { searching } from './search.js';
export { shortening } from './shorten.js';
