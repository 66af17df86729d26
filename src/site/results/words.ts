// How the page and the spreadsheets alike word what is in a mark book.
import { dateOf, readDay } from '../../kit/kernel/days.js';
import { decimalsFor } from '../../kit/kernel/grading.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Problem } from '../../kit/kernel/problem.js';
import { TeacherMustAct } from './marking/lessons.js';
import type { Assignment, Entry, Pupil } from './marking/markbook.js';
import type { Played } from './marking/marker.js';
import { texts } from './messages.js';

const MAX_NAMES_LISTED = 5;

/** A score out of 100, with as many decimals as it takes to agree with its verdict. */
export function shownPercent(score: number, passMark: number | null): number {
  const decimals = decimalsFor(score, [passMark]);
  return Math.round(score * 10 ** (decimals + 2)) / 10 ** decimals;
}

export const scoreInWords = (
  { score, passMark }: Pick<Played, 'score' | 'passMark'>,
  localize: Localize,
): string => (score === null ? localize.text(texts.noScore) : localize.score(score, passMark));

export const settingsInWords = ({ settings }: Played, localize: Localize): string =>
  settings.join(' · ') || localize.text(texts.standard);

export const nameOf = ({ name }: Pupil, localize: Localize): string =>
  name || localize.text(texts.noName);

export const dateInWords = (
  date: string,
  { formats }: Localize,
  parts: Intl.DateTimeFormatOptions = { weekday: 'short', day: 'numeric', month: 'short' },
): string => dateOf(readDay(date)!).toLocaleDateString(formats, { ...parts, timeZone: 'UTC' });

export const labelOf = ({ title, date }: Assignment, localize: Localize): string =>
  date ? `${title} · ${dateInWords(date, localize)}` : title;

/** The first few of `count` names. */
export function someNames(first: readonly string[], count: number, localize: Localize): string {
  const names = first.slice(0, MAX_NAMES_LISTED).join(', ');
  const more = count - MAX_NAMES_LISTED;
  return more > 0 ? localize.text(texts.andMore, { names, count: more }) : names;
}

/** Who else handed in the very work of one of these tries; empty if nobody did. */
export function othersWith({ pupil, tries }: Entry, localize: Localize): string {
  const holders = tries.find((own) => own.holders.length > 1)?.holders ?? [];
  const names = holders
    .slice(0, MAX_NAMES_LISTED + 1)
    .filter((other) => other !== pupil)
    .map((other) => (other.name === pupil.name && other.sender) || nameOf(other, localize));
  return someNames(names, holders.length - 1, localize);
}

export const refusalOf = (problem: Problem, localize: Localize): string =>
  problem instanceof TeacherMustAct
    ? localize.text(...problem.phrase)
    : localize.text(texts.askAgain, { cause: problem.phrase });

/** Such as `7 × 8`, which reads from the left in every language. */
export const factInWords = (
  { sign, numbers }: { sign: string; numbers: readonly number[] },
  localize: Localize,
): string =>
  localize.leftToRight(
    numbers.map((number) => localize.number(number)).join(`\u00a0${sign}\u00a0`),
  );
