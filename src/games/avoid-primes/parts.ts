import { Part } from '../../core/part.js';
import * as computer from './computer.js';
import * as questions from './questions.js';
import * as assist from './view/assist.js';
import * as endCard from './view/end-card.js';
import * as quiz from './view/quiz.js';
import * as review from './view/review.js';

/**
 * The solved game, with the opponent and the grade that rest on it.
 *
 * @neededBy opponent /^(?!human)/
 */
export const computerPart = new Part(computer);
/** @neededBy assist */
export const assistPart = new Part(assist);
/** @neededBy practice */
export const quizPart = new Part(quiz);
/** Fetched once a pawn is within one roll of the goal. */
export const endCardPart = new Part(endCard);
export const reviewPart = new Part(review);
export const questionsPart = new Part(questions);
