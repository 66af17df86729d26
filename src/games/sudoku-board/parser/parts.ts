import { Part } from '../../../core/part.js';
import * as reader from './reader.js';

/**
 * Reads every puzzle that is not a line of bare digits.
 *
 * @neededBy puzzle /[^\d\s]|\d \d|^\s*\d{4,12}\s/
 */
export const readerPart = new Part(reader);
