// A game or a lesson as a tree of elements, which becomes markup, placeholders or a page's DOM.
import type { LessonFile, LessonStep } from '../lesson/file.js';
import { LESSON_TAG } from '../lesson/plan.js';
import { withArithmeticLeftToRight } from './arithmetic.js';

export { LESSON_TAG };

export type AttributeList = readonly (readonly [name: string, text: string])[];

export interface Tree {
  name: string;
  attributes: AttributeList;
  children: readonly (Tree | string)[];
}

/** What a lesson takes from the page that holds it, rather than from its file. */
export const LESSON_PAGE_ATTRIBUTES = ['theme', 'storage-key'];

const written = (values: Record<string, string | number | undefined>): AttributeList =>
  Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`] as const],
  );

/** Each line of a step's text is a paragraph, which runs in the direction of its own words. */
const paragraphs = (text = ''): Tree[] =>
  text
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => ({
      name: 'p',
      attributes: [['dir', 'auto']],
      children: [withArithmeticLeftToRight(line)],
    }));

/** `gameOf` gives a step's game, with only the attributes that it takes. */
export function lessonTree(
  { id, lang, seed, passMark, steps }: LessonFile,
  pageAttributes: AttributeList,
  gameOf: (step: LessonStep) => Tree,
): Tree {
  const section = (step: LessonStep): Tree => {
    const children = paragraphs(step.text);
    if (step.game) {
      const game = gameOf(step);
      const grading = written({ 'data-weight': step.weight, 'data-minimum': step.minimum });
      children.push({ ...game, attributes: [...game.attributes, ...grading] });
    }
    return { name: 'section', attributes: [], children };
  };
  return {
    name: LESSON_TAG,
    attributes: [
      ...written({ seed, lang, 'pass-mark': passMark, 'lesson-id': id }),
      ...pageAttributes,
    ],
    children: steps.map(section),
  };
}

/** A tree and every element inside it. */
export const elementsOf = (tree: Tree): Tree[] => [
  tree,
  ...tree.children.flatMap((child) => (typeof child === 'string' ? [] : elementsOf(child))),
];

/** Whether an element is a game or a lesson. */
export const isCustom = ({ name }: Tree): boolean => name.includes('-');
