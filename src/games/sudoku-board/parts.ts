import { Part } from '../../core/part.js';
import * as code from './parser/code.js';

/** Writes and reads a variant's regions and cages as numbers, for its record. */
export const codePart = new Part(code);
