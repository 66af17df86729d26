// Lessons for tests: putting one in the page, and playing its games.
import { stage } from './browser/stage.js';

const LESSON_EVENTS = ['lesson-step', 'lesson-end', 'game-error'];

/** A lesson in the page, from its attributes and children as HTML. `heard` lists its own events. */
export async function mountLesson(attributes, children) {
  stage.insertAdjacentHTML('beforeend', `<game-lesson ${attributes}>${children}</game-lesson>`);
  const lesson = stage.lastElementChild;
  lesson.heard = [];
  for (const type of LESSON_EVENTS)
    lesson.addEventListener(type, (event) => event.target === lesson && lesson.heard.push(event));
  lesson.again = (others = attributes) => mountLesson(others, children);
  await lesson.ready;
  return lesson;
}

/** The lesson that a lesson file describes. */
export function mountFile({ seed = '', passMark = '', steps }) {
  const children = steps.map(({ text = '', game, attributes = {}, weight = 1 }) => {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    const element = game ? `<${game} ${written.join(' ')} data-weight="${weight}"></${game}>` : '';
    return `<section>${text}${element}</section>`;
  });
  return mountLesson(`seed="${seed}" pass-mark="${passMark}"`, children.join(''));
}
