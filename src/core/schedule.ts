// Which deal belongs to which date, for `seed="daily"` and for a column. A period is a day or a
// week, and goes by its first day.
import type { CommonSettings } from './common-settings.js';
import { dateOf, dayOf, today, writeDay, type Day } from './days.js';
import { isDaily, seedKey } from './deal.js';
import { plainText } from './digits.js';
import { hasOwnDeals, isDated, type Author } from './first-deal.js';
import type { GameTypes } from './game.js';
import { common } from './messages.js';
import { NotOpenYet } from './problem.js';
import { badValue } from './settings.js';
import type { Language } from './text.js';

/** How far back the day of a saved daily game is looked for. A record holds only its hash. */
const DAYS_SEARCHED = 400;

/** The day that `2026-12-24` names. Any other order of the numbers could be read two ways. */
export function readDay(text: string): Day | undefined {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(plainText(text).trim());
  const [year = 0, month = 0, date = 0] = parts?.slice(1).map(Number) ?? [];
  const day = dayOf(year, month, date);
  // `Date` would take 31 April for 1 May.
  return year >= 1970 && dateOf(day).getUTCMonth() === month - 1 ? day : undefined;
}

export const formatDay = (day: Day, { formats }: Pick<Language, 'formats'>): string =>
  dateOf(day).toLocaleDateString(formats, { dateStyle: 'long', timeZone: 'UTC' });

/** A day as the value of a phrase. */
export const inWords = (day: Day) => (language: Language) => formatDay(day, language);

/** A date as we write it, however it was typed. */
export function tidyDate(text: string): string | undefined {
  const day = readDay(text);
  return day === undefined ? day : writeDay(day);
}

/** The seed in force, where `date`, `since` or `every` is written. Throws if they disagree. */
export function seedInForce({
  seed = null,
  date,
  since,
  every,
}: Partial<CommonSettings & { seed: string | null }>): string {
  if (every && !since) throw badValue('every', every, [common.allowedWithSince]);
  if (seed && !isDaily(seed))
    throw badValue('seed', seed, [common.allowedDaily, { name: date ? 'date' : 'since' }]);
  if (date && since && date < since) throw badValue('date', date, [common.allowedFrom, { since }]);
  return seed ?? 'daily';
}

export const periodLength = <T extends GameTypes>({ common }: Author<T>): number =>
  common.every === 'week' ? 7 : 1;

export const firstDay = <T extends GameTypes>({ common }: Author<T>): Day | undefined =>
  readDay(common.since ?? '');

export const periodOf = <T extends GameTypes>(author: Author<T>, day: Day): Day =>
  day - ((day - (firstDay(author) ?? day)) % periodLength(author));

/** The period that a dated game opens with. Throws `NotOpenYet`. */
export function currentPeriod<T extends GameTypes>(author: Author<T>): Day {
  const date = readDay(author.common.date ?? '');
  const opens = date ?? firstDay(author) ?? 0;
  if (opens > today()) throw new NotOpenYet([common.opensOn, { date: inWords(opens) }]);
  return periodOf(author, date ?? today());
}

/** Of the author's own list, each period of a column takes the next. */
export const firstDealNumber = <T extends GameTypes>(author: Author<T>, day: Day): number =>
  hasOwnDeals(author) ? (day - (firstDay(author) ?? day)) / periodLength(author) : 0;

/** The period in which a dated game was dealt, if its key is that of one. */
export function dayOfKey<T extends GameTypes>(author: Author<T>, key: number): Day | undefined {
  if (!isDated(author)) return undefined;
  const earliest = firstDay(author) ?? readDay(author.common.date ?? '') ?? Infinity;
  // A player who has flown west may have begun tomorrow's.
  for (let day = today() + 1; day >= Math.min(earliest, today() - DAYS_SEARCHED); day--)
    if (seedKey('daily', day) === key) return day < (firstDay(author) ?? 0) ? undefined : day;
  return undefined;
}
