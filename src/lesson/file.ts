// A lesson as JSON. The format is described in docs/reference/lessons.md. Only its shape is checked here, so
// that a page which holds no game can read one; check-lesson.ts knows the games.
import type { Tag } from '../games/catalog.js';
import { Problem } from '../kit/kernel/problem.js';
import { badValue, readSetting, seed } from '../kit/kernel/settings.js';
import { textsOf } from '../kit/kernel/text.js';
import { author, messages } from './messages.js';
import { inStep, MAX_PASS_MARK, MAX_STEPS, MAX_WEIGHT, readAmount, readId } from './plan.js';

export interface LessonStep {
  /** Plain text, shown above the game. */
  text?: string;
  game?: Tag;
  /** As written in HTML. */
  attributes?: Record<string, string>;
  weight?: number;
  /** The score, from 0 to 100, without which the lesson is not passed. */
  minimum?: number;
}

export interface LessonFile {
  /** Names the pupils' progress, so a corrected lesson keeps it and a new lesson has another. */
  id?: string;
  title?: string;
  lang?: string;
  seed?: string;
  passMark?: number;
  steps: LessonStep[];
}

/** In characters, as are those below. */
export const MAX_LESSON_LENGTH = 200_000;
/** The SCORM 1.2 schema allows no more. */
export const MAX_TITLE_LENGTH = 200;
export const MAX_TEXT_LENGTH = 5000;
const MAX_QUOTED_LENGTH = 40;

export const fileTexts = textsOf('lesson', author);

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** The fields that have a value. */
const given = <Shape>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? '') !== '')) as Shape;

/** A misspelt name would otherwise be passed over, and its setting silently lost. */
export function refuseUnknown(fields: object, known: readonly string[]): void {
  const unknown = Object.keys(fields).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const name = unknown.slice(0, MAX_QUOTED_LENGTH);
  throw new Problem([fileTexts.unknownName, { name, options: known.join(', ') }], name);
}

function readText(name: string, value: unknown, max: number): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object') throw new Problem([fileTexts.needsText, { name }], name);
  const text = `${value as string | number | boolean}`;
  if (text.length > max) throw new Problem([fileTexts.textTooLong, { name, max }], name);
  return text;
}

const readNumber = (name: string, value: unknown, max: number) =>
  readAmount(name, typeof value === 'object' && value ? JSON.stringify(value) : value, max);

function readAttributes(attributes: unknown): LessonStep['attributes'] {
  if (attributes === undefined || attributes === null) return undefined;
  if (!isFields(attributes)) throw new Problem([fileTexts.needsFields, { name: 'attributes' }]);
  return Object.fromEntries(
    Object.entries(attributes).flatMap(([name, value]) => {
      const text = readText(name.slice(0, MAX_QUOTED_LENGTH), value, MAX_LESSON_LENGTH);
      // HTML does not mind the case of an attribute's name.
      return text === undefined ? [] : [[name.toLowerCase(), text]];
    }),
  );
}

function readStep(fields: unknown): LessonStep {
  if (!isFields(fields)) throw new Problem([fileTexts.emptyStep]);
  refuseUnknown(fields, ['text', 'game', 'attributes', 'weight', 'minimum']);
  const step = given<LessonStep>({
    text: readText('text', fields.text, MAX_TEXT_LENGTH),
    game: readText('game', fields.game, MAX_QUOTED_LENGTH),
    attributes: readAttributes(fields.attributes),
    weight: readNumber('weight', fields.weight, MAX_WEIGHT),
    minimum: readNumber('minimum', fields.minimum, MAX_PASS_MARK),
  });
  if (step.game) return step;
  if (Object.keys(step.attributes ?? {}).length)
    throw new Problem([fileTexts.needsGame, { name: 'attributes' }]);
  if (step.minimum) throw new Problem([fileTexts.needsGame, { name: 'minimum' }], 'minimum');
  if (!step.text?.trim()) throw new Problem([fileTexts.emptyStep]);
  return { text: step.text };
}

function readLang(value: unknown): string | undefined {
  const lang = readText('lang', value, MAX_QUOTED_LENGTH)?.trim();
  if (!lang || /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.test(lang)) return lang;
  throw badValue('lang', lang, [fileTexts.allowedLanguage]);
}

/** A lesson from parsed JSON, with nothing in it but what the type allows. Throws a `Problem`. */
export function lessonFrom(value: unknown): LessonFile {
  if (!isFields(value) || !Array.isArray(value.steps)) throw new Problem([fileTexts.notLesson]);
  refuseUnknown(value, ['id', 'title', 'lang', 'seed', 'passMark', 'steps']);
  const steps = value.steps as unknown[];
  if (!steps.length || steps.length > MAX_STEPS)
    throw new Problem([messages.stepCount, { max: MAX_STEPS }]);
  return given<LessonFile>({
    id: readId('id', readText('id', value.id, MAX_LESSON_LENGTH)),
    title: readText('title', value.title, MAX_TITLE_LENGTH),
    lang: readLang(value.lang),
    seed: readSetting('seed', seed, readText('seed', value.seed, MAX_LESSON_LENGTH)),
    passMark: readNumber('passMark', value.passMark, MAX_PASS_MARK),
    steps: steps.map((step, place) => inStep(place, () => readStep(step))),
  });
}

export function checkLength(text: string): void {
  if (text.length > MAX_LESSON_LENGTH)
    throw new Problem([fileTexts.fileTooLong, { max: MAX_LESSON_LENGTH }]);
}

/** Reads a lesson file, but does not look at its games or their attributes. Throws a `Problem`. */
export function parseLesson(text: string): LessonFile {
  checkLength(text);
  let value: unknown;
  try {
    // Trimming also takes off the byte order mark that some editors put first.
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new Problem([fileTexts.notJson, { cause: (error as Error).message }]);
  }
  return lessonFrom(value);
}

export const writeLesson = (file: LessonFile): string => `${JSON.stringify(file, null, 2)}\n`;
