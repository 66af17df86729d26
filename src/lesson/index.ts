import { addBuiltIn } from '../locales/built-in.js';
import { define } from '../ui/define.js';
import { GameLesson, type LessonEventMap } from './element.js';
import { builtIn } from './locales/built-in.js';

export { addMessages } from '../core/languages.js';
export type { Messages } from '../core/text.js';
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

addBuiltIn('lesson', builtIn);
define('game-lesson', GameLesson);
