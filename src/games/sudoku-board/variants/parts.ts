import { Part } from '../../../core/part.js';
import * as variants from './index.js';

/**
 * All the logic that only variants and grids above 9 × 9 need.
 * @neededBy variant /^(?!classic)/
 * @neededBy size /1[26]/
 * @neededBy puzzle /^gw1/
 */
export const variantsPart = new Part(variants);
