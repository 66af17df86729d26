import type { AnyGame } from '../../kit/element/hosted.js';
import type { GameLesson } from '../../lesson/element.js';
import { LESSON_TAG } from '../tree.js';
import type { Activity } from './activity.js';
import { GameActivity } from './game.js';
import { LessonActivity } from './lesson.js';
import type { Requirements } from './standing.js';

/** The activity of an element that has been defined. A lesson brings its own requirements. */
export const activityOf = (element: Element, requirements?: Requirements): Activity =>
  element.localName === LESSON_TAG
    ? new LessonActivity(element as GameLesson)
    : new GameActivity(element as AnyGame, requirements);
