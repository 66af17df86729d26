// What an author can ask `pack` for, and what is wrong or unwise in it.
import { Problem } from '../kit/kernel/problem.js';
import type { Phrase } from '../kit/kernel/text.js';
import { MAX_TITLE_LENGTH } from '../lesson/file.js';
import { LESSON_TAG } from '../runtime/tree.js';
import {
  checkEmbed,
  entryOf,
  hasScore,
  isAdaptive,
  isOnlyOneTry,
  ownTitleOf,
  type AnyEmbed,
} from './embed.js';
import { authorTexts as texts } from './messages.js';

export const FORMATS = ['html', 'scorm12', 'scorm2004'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_DAYS = 60;

export type Order = AnyEmbed & {
  format: Format;
  /** If absent, a lesson's own title or the game's name. */
  title?: string | undefined;
  /** From 0 to 100. Only for SCORM, and a game that has a score. A lesson's is in its file. */
  passMark?: number | undefined;
  /** Whether the activity stays open below the pass mark. A lesson's always does. */
  retry?: boolean | undefined;
  /** On how many days a pupil must practise before an adaptive SCORM package is complete. */
  days?: number | undefined;
};

export const passMarkOf = (order: Order): number | undefined =>
  order.tag === LESSON_TAG ? order.lesson.passMark : order.passMark;

export function checkTitle(embed: AnyEmbed, title: string | undefined): void {
  if ([...ownTitleOf(embed, title)].length > MAX_TITLE_LENGTH)
    throw new Problem([texts.titleTooLong, { max: MAX_TITLE_LENGTH }], 'title');
}

function checkDays(order: Order, days: number): void {
  const refuse = (...phrase: Phrase) => new Problem(phrase, 'days');
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS)
    throw refuse(texts.badDays, { max: MAX_DAYS });
  if (order.format === 'html' || !isAdaptive(order)) throw refuse(texts.daysNeedAdaptive);
}

/** Throws what is wrong with an order. Only `pack` goes on to try each of an author's own deals. */
export function checkOrder(order: Order): void {
  const { format, passMark } = order;
  checkEmbed(order);
  if (!FORMATS.includes(format))
    throw new Problem([texts.badFormat, { options: FORMATS.join(', '), format }], 'format');
  checkTitle(order, order.title);
  if (order.players && format !== 'html') throw new Problem([texts.playersNeedFile], 'players');
  if (order.days !== undefined) checkDays(order, order.days);
  if (passMark === undefined || order.tag === LESSON_TAG) return;

  const refuse = (...phrase: Phrase) => new Problem(phrase, 'pass-mark');
  if (!(passMark >= 0 && passMark <= 100)) throw refuse(texts.badPassMark);
  if (format === 'html') throw refuse(texts.markNeedsScorm);
  if (hasScore(order)) return;
  const { title, texts: own } = entryOf(order);
  const advice = own?.wayToScore ?? texts.leaveMarkOut;
  throw refuse(texts.markNeedsScore, { game: [title], advice: [advice] });
}

/** What an author should hear about an order that `checkOrder` accepts. */
export function cautionsFor(order: Order): Phrase[] {
  const mark = passMarkOf(order) ?? 0;
  const cautions: Phrase[] = [];
  if (mark > 0 && mark <= 1)
    cautions.push([texts.markIsFraction, { mark, meant: Math.round(mark * 100) }]);
  if (order.format === 'scorm2004' && !hasScore(order)) cautions.push([texts.noScoreIn2004]);
  if (mark > 0 && order.tag !== LESSON_TAG && isOnlyOneTry(order, !!order.retry))
    cautions.push([texts.noSecondChance]);
  return cautions;
}
