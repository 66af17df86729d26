import { Lazy } from '../../../kit/index.js';

export const lazyAssist = new Lazy(() => import('./assist.js'));
export const lazyQuiz = new Lazy(() => import('./quiz.js'));
export const lazyReview = new Lazy(() => import('./review.js'));
