// What an author has entered, exactly as they entered it: a mistake too survives a reload.
import { CATALOG, isTag, type Tag } from '../../games/catalog.js';
import { isDaily } from '../../kit/kernel/deal.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import { plainText } from '../../kit/kernel/digits.js';
import { anyRandomState } from '../../kit/kernel/random.js';
import type { LessonFile, LessonStep } from '../../lesson/file.js';
import { LESSON_TAG, MAX_STEPS } from '../../lesson/plan.js';
import type { Embed } from '../../tools/embed.js';
import { attributeNames } from '../../tools/fields.js';
import { orError } from '../view.js';

export const LESSON_ATTRIBUTES = ['seed', 'lang', 'theme', 'storage-key'];

/** The builder's own questions, by their names in the address. */
const ANSWERS = [
  'where',
  'title',
  'pass-mark',
  'retry',
  'scorm',
  'ending',
  'copies',
  'paper',
  'per-page',
  'address',
  'blog',
  'players',
  'days',
] as const;
export type AnswerName = (typeof ANSWERS)[number];
export type Answers = Partial<Record<AnswerName, string>>;

export interface GameDraft {
  tag: Tag;
  attributes: Attributes;
  answers: Answers;
}

export interface Step {
  text?: string;
  game?: Tag;
  attributes: Attributes;
  weight?: string;
  minimum?: string;
}

const AMOUNTS = ['weight', 'minimum'];

export interface LessonDraft {
  tag: typeof LESSON_TAG;
  /** A bookmark from before lessons had one stays without, so that its pupils keep their progress. */
  id?: string;
  steps: Step[];
  attributes: Attributes;
  answers: Answers;
}

export type Draft = GameDraft | LessonDraft;

export const startingAttributes = (tag: Tag): Attributes => ({ ...CATALOG[tag].recommended });

const anyWord = () => anyRandomState().toString(36);

/** Progress is kept from the start, so that a reload loses nothing, and under the same name for ever. */
const storageKeyFor = (id: string) => `lesson-${id}`;

/** With a seed the class gets the same questions, so their results can be compared. */
export function newLesson(steps: Step[]): LessonDraft {
  const id = anyWord();
  const attributes = { seed: anyWord(), 'storage-key': storageKeyFor(id) };
  return { tag: LESSON_TAG, id, steps, attributes, answers: {} };
}

/**
 * Another lesson with the same steps. It has its own seed and its own name for progress, unless the
 * author has already given it others than the `original` has.
 */
export function newLessonFrom(draft: LessonDraft, original = draft): LessonDraft {
  const fresh = newLesson(draft.steps);
  const attributes = { ...draft.attributes };
  for (const [name, text] of Object.entries(fresh.attributes)) {
    const own = attributes[name];
    if (own && own === original.attributes[name] && !isDaily(own)) attributes[name] = text;
  }
  return { ...fresh, attributes, answers: draft.answers };
}

/** A copy with one text changed. An empty text asks for nothing, so it is left out. */
export function withText<Texts extends object>(
  texts: Texts,
  name: keyof Texts,
  text: string | undefined,
): Texts {
  const changed = { ...texts, [name]: text };
  if (!text) delete changed[name];
  return changed;
}

/** The texts among `given` that have one of these names, in the order of the names. */
function pick(given: unknown, names: readonly string[]): Record<string, string> {
  const entries = names.map((name) => [name, (given as Attributes | undefined)?.[name]]);
  return Object.fromEntries(entries.filter(([, text]) => typeof text === 'string')) as Attributes;
}

/** Anyone can write an address, so only what a step may hold is taken from it. */
function readSteps(json: string): Step[] | undefined {
  const given = orError((): unknown => JSON.parse(json));
  if (!Array.isArray(given) || given.length > MAX_STEPS) return undefined;
  return given.map((step: Partial<Step> | null) => ({
    ...pick(step, ['text', ...AMOUNTS]),
    ...(isTag(step?.game)
      ? { game: step.game, attributes: pick(step.attributes, attributeNames(step.game)) }
      : { attributes: {} }),
  }));
}

/** The draft in an address, if it names a game or a lesson. Other parameters are ignored. */
export function readDraft(query: URLSearchParams): Draft | undefined {
  const given = Object.fromEntries(query);
  const tag = given.game;
  const answers = pick(given, ANSWERS);
  if (isTag(tag)) return { tag, attributes: pick(given, attributeNames(tag)), answers };
  const steps = tag === LESSON_TAG && readSteps(given.steps ?? '[]');
  if (!steps) return undefined;
  return {
    tag,
    ...pick(given, ['id']),
    steps,
    attributes: pick(given, LESSON_ATTRIBUTES),
    answers,
  };
}

export function writeDraft(draft: Draft): string {
  const isLesson = draft.tag === LESSON_TAG;
  return new URLSearchParams({
    game: draft.tag,
    ...pick(draft, ['id']),
    ...pick(draft.attributes, isLesson ? LESSON_ATTRIBUTES : attributeNames(draft.tag)),
    ...pick(draft.answers, ANSWERS),
    ...(isLesson && { steps: JSON.stringify(draft.steps) }),
  }).toString();
}

/** A number as people type it: `undefined` for none, and `NaN` rather than a guess. */
export function readNumber(typed = ''): number | undefined {
  const text = plainText(typed).trim();
  const digits = /^(\d*[.,٫]\d+|\d+)\s*[%٪]?$/.exec(text)?.[1]?.replace(/[,٫]/, '.');
  return text ? Number(digits) : undefined;
}

export function lessonStepOf({ text, game, attributes, weight, minimum }: Step): LessonStep {
  if (!game) return { text };
  return { text, game, attributes, weight: readNumber(weight), minimum: readNumber(minimum) };
}

/** The lesson file that a draft stands for. It has not been checked. */
export const lessonOf = ({ id, steps, attributes, answers }: LessonDraft): LessonFile => ({
  id,
  title: answers.title,
  lang: attributes.lang,
  seed: attributes.seed,
  passMark: readNumber(answers['pass-mark']),
  steps: steps.map(lessonStepOf),
});

export function draftOfLesson(lesson: LessonFile): LessonDraft {
  const { id = anyWord(), steps, title, passMark } = lesson;
  return {
    tag: LESSON_TAG,
    id,
    steps: steps.map(({ text, game, attributes = {}, weight, minimum }) => ({
      ...pick({ text, game, weight: weight?.toString(), minimum: minimum?.toString() }, [
        'text',
        'game',
        ...AMOUNTS,
      ]),
      attributes,
    })),
    attributes: { ...pick(lesson, LESSON_ATTRIBUTES), 'storage-key': storageKeyFor(id) },
    answers: pick({ title, 'pass-mark': passMark?.toString() }, ANSWERS),
  };
}

/** In an address, this marks a starting point: a lesson in it is a new one at each visit. */
export const AS_NEW = 'new';

/** The address that opens the builder on a game, or on a new lesson beside those that it has. */
export function builderLink(given: Embed | { lesson: LessonFile }, title?: string): string {
  const draft: Draft =
    'lesson' in given
      ? draftOfLesson({ seed: anyWord(), ...given.lesson })
      : { ...given, answers: {} };
  const answers = title ? withText(draft.answers, 'title', title) : draft.answers;
  return `#build?${writeDraft({ ...draft, answers })}&${AS_NEW}`;
}

/** A first date that is being retyped is empty for a moment, and the column must not vanish. */
export const isColumn = ({ since, every }: Partial<Attributes>): boolean => !!(since ?? every);
