import { Part } from '../../../core/part.js';
import * as patterns from './patterns.js';

/**
 * The techniques beyond singles, which an easy 9 × 9 needs neither to be dealt nor for its hints.
 * @neededBy difficulty /^(?!easy)/
 * @neededBy variant /^(?!classic)/
 * @neededBy size /^(?!9)/
 * @neededBy puzzle
 */
export const patternsPart = new Part(patterns);
