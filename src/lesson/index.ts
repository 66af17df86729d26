import { define } from '../kit/element/define.js';
import { GameLesson, type LessonEventMap } from './element.js';

export type { LessonEventMap, LessonState } from './element.js';
export { GameLesson };

declare global {
  interface HTMLElementTagNameMap {
    'game-lesson': GameLesson;
  }
  // The events bubble, so any ancestor may listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends LessonEventMap {}
}

define('game-lesson', GameLesson);
