import { Part } from '../../core/part.js';
import * as computer from './computer.js';
import * as questions from './questions.js';

/**
 * The solved game, with the opponent and the grade that rest on it.
 *
 * @neededBy opponent /^(?!human)/
 */
export const computerPart = new Part(computer);
export const questionsPart = new Part(questions);
