import { Part } from '../../../core/part.js';
import * as hint from './hint/index.js';
import * as tools from './tools/index.js';
import * as variant from './variant/index.js';

/** A hint's walk-through. */
export const hintPart = new Part(hint);
/** The options sheet, colours and typing in a puzzle. */
export const toolsPart = new Part(tools);
/**
 * Cages, diagonals, and the zoom that cages and large grids need.
 * @neededBy variant /^(?!classic)/
 * @neededBy size /1[26]/
 * @neededBy puzzle /^gw1/
 */
export const variantViewPart = new Part(variant);
