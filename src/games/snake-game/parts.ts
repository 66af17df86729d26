import { Part } from '../../core/part.js';
import * as reading from './reading.js';

/**
 * @neededBy snake
 * @neededBy apple
 * @neededBy goal
 * @neededBy storage-key
 */
export const readingPart = new Part(reading);
