import { Part } from '../../../core/part.js';
import * as assist from './assist.js';
import * as endCard from './end-card.js';
import * as quiz from './quiz.js';
import * as review from './review.js';

/** @neededBy assist */
export const assistPart = new Part(assist);
/** @neededBy practice */
export const quizPart = new Part(quiz);
/** Fetched once a pawn is within one roll of the goal. */
export const endCardPart = new Part(endCard);
export const reviewPart = new Part(review);
