import { define } from '../kit/element/define.js';
import { GameLesson } from './element.js';
import type { LessonEventMap } from './events.js';

export type { LessonState } from './element.js';
export { GameLesson, type LessonEventMap };

declare global {
  interface HTMLElementTagNameMap {
    'game-lesson': GameLesson;
  }
  // The events bubble, so any ancestor may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends LessonEventMap {}
}

define('game-lesson', GameLesson);
