import type { Tag } from '../../games/catalog.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { common } from '../../kit/kernel/messages.js';
import { Problem } from '../../kit/kernel/problem.js';
import type { Phrase } from '../../kit/kernel/text.js';
import type { Work } from '../../kit/kernel/work.js';
import {
  inStep,
  LESSON_TAG,
  MAX_PASS_MARK,
  MAX_WEIGHT,
  readAmount,
  StepProblem,
} from '../../lesson/plan.js';
import { checkingLesson } from '../../tools/check-lesson.js';
import { checkOrder } from '../../tools/order.js';
import { texts } from '../messages.js';
import { catching } from '../task.js';
import { messageOf } from '../view.js';
import { embedOf } from './delivery/order.js';
import { lessonOf, readNumber, type Draft, type LessonDraft } from './draft.js';
import type { FormField } from './form/fields.js';
import { sourceOf } from './form/sources.js';
import { causeOf, judging, ownDealsOf, readingDeals, withShortList } from './own-deals.js';

/** What stops anything from being made, and where the author can put it right. */
export interface Fault {
  error: Error;
  /** The field's name. */
  name?: string;
  /** In a lesson, from 0. */
  step?: number;
}

/** A pupil must not be the one to find that the ninth of a list cannot be played. */
function* checkingOwnDeals(tag: Tag, attributes: Attributes): Work<Fault | undefined> {
  const name = ownDealsOf(tag)?.setting;
  const text = name && attributes[name];
  if (!text?.trim()) return undefined;
  const lines = yield* catching(() => readingDeals(tag, text));
  if (lines instanceof Error) return { name, error: lines };
  for (const [place, line] of lines.entries()) {
    const verdict = yield* judging(tag, line);
    if (!(verdict instanceof Error)) continue;
    // The list that the author sees has those that are not chosen too.
    const number = (sourceOf(tag, text)?.chosen?.[place] ?? place) + 1;
    const inList = new Problem([texts['deals.oneIsBad'], { number, cause: causeOf(verdict) }]);
    return { name, error: lines.length > 1 || number > 1 ? inList : verdict };
  }
  return undefined;
}

/** A lesson file has no way to hold what is not a number, so that is refused as it was typed. */
function checkAmounts({ answers, steps }: LessonDraft): void {
  const check = (name: string, typed: string | undefined, max: number) =>
    Number.isNaN(readNumber(typed)) && readAmount(name, typed, max);
  check('pass-mark', answers['pass-mark'], MAX_PASS_MARK);
  for (const [place, { weight, minimum }] of steps.entries()) {
    inStep(place, () => check('weight', weight, MAX_WEIGHT));
    inStep(place, () => check('minimum', minimum, MAX_PASS_MARK));
  }
}

function* checkingDraft(draft: Draft): Work<undefined> {
  if (draft.tag === LESSON_TAG) checkAmounts(draft);
  // This deals each step in slices, and leaves nothing slow for `checkOrder` to do.
  if (draft.tag === LESSON_TAG) yield* checkingLesson(lessonOf(draft));
  checkOrder({ ...embedOf(withShortList(draft)), title: draft.answers.title, format: 'html' });
  return undefined;
}

function faultOf(error: Error): Fault {
  // A lesson file spells the pass mark as JSON does.
  const name = (error as Partial<Problem>).attribute?.replace('passMark', 'pass-mark');
  if (!(error instanceof StepProblem)) return { error, name };
  // It is shown inside its step, so it need not say which.
  const cause = error.phrase[1]!.cause as Phrase | string;
  const { step } = error;
  return { error: typeof cause === 'string' ? new Error(cause) : new Problem(cause), name, step };
}

export function* findingFault(draft: Draft): Work<Fault | undefined> {
  const isLesson = draft.tag === LESSON_TAG;
  const steps = isLesson ? draft.steps : [{ game: draft.tag, attributes: draft.attributes }];
  for (const [step, { game, attributes }] of steps.entries()) {
    const fault = game && (yield* checkingOwnDeals(game, attributes));
    if (fault) return isLesson ? { ...fault, step } : fault;
  }
  const error = yield* catching(() => checkingDraft(draft));
  return error && faultOf(error);
}

const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;

/** Under its own field, a refusal need not name the attribute. */
function withoutName(error: Error, fields: FormField[]): Error {
  const [text, { setting, allowed } = {}] = error instanceof Problem ? error.phrase : [];
  if (text !== common.badValue) return error;
  const [, name, value = ''] = /^(.*?)="(.*)"$/s.exec(setting as string) ?? [];
  const shown = fields.find((field) => field.name === name)?.options?.[value] ?? value;
  return new Problem([texts['field.refused'], { value: shown, allowed: allowed! }]);
}

/** A message names attributes, as in `min="5"`, but a teacher knows the fields by their labels. */
export function inTeachersWords(error: Error, fields: FormField[], localize: Localize): string {
  const message = messageOf(withoutName(error, fields), localize);
  return message.replace(ATTRIBUTE, (written, name: string, text: string) => {
    const field = fields.find((field) => field.name === name);
    if (!field) return written;
    const values = { label: field.label, value: field.options?.[text] ?? text };
    return localize.text(texts[text === '…' ? 'field.named' : 'field.withValue'], values);
  });
}
