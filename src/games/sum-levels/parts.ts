import { Part } from '../../core/part.js';
import * as curriculum from './curriculum/index.js';
import * as questions from './questions.js';

/**
 * Everything beyond adding whole numbers.
 *
 * @neededBy operation /^(?!add)/
 * @neededBy kind /^(?!whole)/
 * @neededBy tables
 * @neededBy questions
 */
export const curriculumPart = new Part(curriculum);
export const questionsPart = new Part(questions);
