// The lessons and games that a teacher has set, from their links, bookmarks and packed pages.
import { isTag } from '../../../games/catalog.js';
import { Problem } from '../../../kit/kernel/problem.js';
import { lessonFrom, parseLesson, type LessonFile } from '../../../lesson/file.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { lessonFromLink, readLessonParameter } from '../../../runtime/lesson-link.js';
import { messages as pageTexts } from '../../../runtime/messages.js';
import { planOf } from '../../../tools/check-lesson.js';
import { attributeNames } from '../../../tools/fields.js';
import { lessonOf, readDraft, type Draft } from '../../builder/draft.js';
import { contentsOf, orProblem, together, type Contents, type TitledGame } from './contents.js';

const MAX_LINKS = 20;
const LESSON_LINK = /[?&](?:amp;)?lesson=[^&#\s"<>]+/g;
const GAME_LINK = /(?<=player\.html\?)game=[^#\s"<>]+/g;
const BOOKMARK = /(?<=#build\?)game=[^\s"<>]*[^\s"<>.,;)]/g;

/** Reading results deals no game, so a lesson need only name games and settings that there are. */
function withLesson(lesson: LessonFile): Contents {
  planOf(lesson);
  return contentsOf({ lessons: [lesson] });
}

/** Throws a `Problem`. */
export const readLessonFile = (text: string): Contents => withLesson(parseLesson(text));

export const titledGameOf = (draft: Draft | undefined): TitledGame[] =>
  draft && draft.tag !== LESSON_TAG && draft.answers.title
    ? [{ tag: draft.tag, attributes: draft.attributes, title: draft.answers.title }]
    : [];

/** A game's link names its attributes and its title as the builder's own address does. */
function readAddress(address: string): Contents {
  const query = new URLSearchParams(address.replaceAll('&amp;', '&'));
  const draft = readDraft(query);
  if (query.get('game') !== LESSON_TAG) return contentsOf({ games: titledGameOf(draft) });
  if (draft?.tag !== LESSON_TAG) throw new Problem([pageTexts.badLink]);
  return withLesson(lessonFrom(lessonOf(draft)));
}

export async function readLinks(text: string): Promise<Contents> {
  const find = (pattern: RegExp) => [...new Set(text.match(pattern))].slice(0, MAX_LINKS);
  const found = await Promise.all([
    ...[...find(BOOKMARK), ...find(GAME_LINK)].map((query) => orProblem(() => readAddress(query))),
    ...find(LESSON_LINK).map((link) => orProblem(() => withLesson(lessonFromLink(link)!))),
  ]);
  return together(found);
}

function gameIn(parent: Element): Omit<TitledGame, 'title'> | undefined {
  for (const element of parent.children) {
    const tag = element.localName;
    if (!isTag(tag)) continue;
    const names = attributeNames(tag).filter((name) => element.hasAttribute(name));
    const attributes = names.map((name) => [name, element.getAttribute(name)!] as const);
    return { tag, attributes: Object.fromEntries(attributes) };
  }
  return undefined;
}

/** An older SCORM package has its lesson only as markup. */
const lessonInMarkup = (lesson: Element, title: string): LessonFile =>
  lessonFrom({
    title,
    seed: lesson.getAttribute('seed'),
    passMark: lesson.getAttribute('pass-mark'),
    steps: [...lesson.children].map((section) => {
      const game = gameIn(section);
      return {
        text: section.textContent.trim(),
        game: game?.tag,
        attributes: game?.attributes,
        weight: section.querySelector('[data-weight]')?.getAttribute('data-weight'),
      };
    }),
  });

/** What an HTML file or a SCORM package holds; `undefined` for any other page. Throws a `Problem`. */
export function readPackedPage(page: Document): Contents | undefined {
  const main = page.querySelector('main');
  if (!main) return undefined;
  if (main.dataset.lessonFile) return withLesson(readLessonParameter(main.dataset.lessonFile));
  const lesson = main.querySelector(LESSON_TAG);
  if (lesson) return withLesson(lessonInMarkup(lesson, page.title));
  const game = gameIn(main);
  return game && contentsOf({ games: [{ ...game, title: page.title }] });
}
