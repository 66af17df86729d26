import { Part } from '../../core/part.js';
import * as code from './parser/code.js';

/**
 * Writes and reads a variant's regions and cages as numbers, for its record.
 * @neededBy variant /^(?!classic)/
 */
export const codePart = new Part(code);
