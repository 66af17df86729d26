// Lessons for tests: putting one in the page, and playing its games.
import { hostedLesson } from '../../src/lesson/hosted.js';
import { stage } from './browser/stage.js';

const LESSON_EVENTS = ['lesson-step', 'lesson-end', 'game-error'];

/** A lesson in the page, from its attributes and children as HTML. `heard` lists its own events. */
export async function mountLesson(attributes, children) {
  stage.insertAdjacentHTML('beforeend', `<game-lesson ${attributes}>${children}</game-lesson>`);
  const lesson = stage.lastElementChild;
  lesson.heard = [];
  for (const type of LESSON_EVENTS)
    lesson.addEventListener(type, (event) => event.target === lesson && lesson.heard.push(event));
  Object.defineProperty(lesson, 'games', { get: () => hostedLesson(lesson).games });
  lesson.questions = () => hostedLesson(lesson).questions();
  lesson.again = (others = attributes) => mountLesson(others, children);
  await lesson.ready;
  return lesson;
}

/** The lesson that a lesson file describes. */
export function mountFile({ id = '', seed = '', passMark = '', steps }, more = '') {
  const children = steps.map(({ text = '', game, attributes = {}, weight = 1, minimum = '' }) => {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    const element = game
      ? `<${game} ${written.join(' ')} data-weight="${weight}" data-minimum="${minimum}"></${game}>`
      : '';
    return `<section>${text}${element}</section>`;
  });
  return mountLesson(
    `lesson-id="${id}" seed="${seed}" pass-mark="${passMark}" ${more}`,
    children.join(''),
  );
}
