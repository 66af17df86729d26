// Which deal belongs to which date, for `seed="daily"` and for a column. A period is a day or a
// week, and goes by its first day.
import type { AuthorSettings } from './author-settings.js';
import { range } from './data.js';
import { dateOf, readDay, today, type Day } from './days.js';
import { isDaily, seedKey } from './deal.js';
import { ownDealsOf, type GameTypes } from './game.js';
import { common } from './messages.js';
import { NotOpenYet } from './problem.js';
import { anyRandomState } from './random.js';
import type { Language } from './text.js';

export type Author<T extends GameTypes> = Pick<AuthorSettings<T>, 'game' | 'settings' | 'common'>;

export const hasOwnDeals = <T extends GameTypes>({ game, settings }: Author<T>): boolean =>
  !!ownDealsOf(game, settings);

/** Whether the game changes with the date. Outside a column, an author's own puzzle never does. */
export const isDated = <T extends GameTypes>(author: Author<T>): boolean =>
  !!(author.common.date ?? author.common.since) ||
  (isDaily(author.settings.seed) &&
    !hasOwnDeals(author) &&
    !author.game.ignoresSeed?.(author.settings));

/** The period to open with, if the game is dated. Throws `NotOpenYet`. */
export const currentDay = <T extends GameTypes>(author: Author<T>): Day | undefined =>
  isDated(author) ? currentPeriod(author) : undefined;

/** The deal that everybody gets first: on this day, if the game is dated. */
export const firstDeal = <T extends GameTypes>(author: Author<T>, day: Day | undefined) => ({
  key: seedKey(author.settings.seed, day) ?? anyRandomState(),
  deal: day === undefined ? 0 : firstDealNumber(author, day),
});

/** How far back the day of a saved daily game is looked for. A record holds only its hash. */
const DAYS_SEARCHED = 400;

/** The days that a record may be from, latest first. A player further east may have had tomorrow's. */
export const daysToSearch = (earliest = Infinity): Day[] =>
  range(Math.max(DAYS_SEARCHED, today() - earliest) + 2).map((back) => today() + 1 - back);

export const formatDay = (day: Day, { formats }: Pick<Language, 'formats'>): string =>
  dateOf(day).toLocaleDateString(formats, { dateStyle: 'long', timeZone: 'UTC' });

/** A day as the value of a phrase. */
export const inWords = (day: Day) => (language: Language) => formatDay(day, language);

export const periodLength = <T extends GameTypes>({ common }: Author<T>): number =>
  common.every === 'week' ? 7 : 1;

export const firstDay = <T extends GameTypes>({ common }: Author<T>): Day | undefined =>
  readDay(common.since ?? '');

export const periodOf = <T extends GameTypes>(author: Author<T>, day: Day): Day =>
  day - ((day - (firstDay(author) ?? day)) % periodLength(author));

/** The period that a dated game opens with. Throws `NotOpenYet`. */
function currentPeriod<T extends GameTypes>(author: Author<T>): Day {
  const date = readDay(author.common.date ?? '');
  const opens = date ?? firstDay(author) ?? 0;
  if (opens > today()) throw new NotOpenYet([common.opensOn, { date: inWords(opens) }]);
  return periodOf(author, date ?? today());
}

/** Of the author's own list, each period of a column takes the next. */
const firstDealNumber = <T extends GameTypes>(author: Author<T>, day: Day): number =>
  hasOwnDeals(author) ? (day - (firstDay(author) ?? day)) / periodLength(author) : 0;

/** The period in which a dated game was dealt, if its key is that of one. */
export function dayOfKey<T extends GameTypes>(author: Author<T>, key: number): Day | undefined {
  if (!isDated(author)) return undefined;
  const earliest = firstDay(author) ?? readDay(author.common.date ?? '') ?? Infinity;
  const day = daysToSearch(earliest).find((day) => seedKey('daily', day) === key);
  return day !== undefined && day >= (firstDay(author) ?? 0) ? day : undefined;
}

/** How long an unfinished daily goes on resuming: through a late evening, but not a night's sleep. */
export const DAILY_GRACE_MS = 6 * 3_600_000;

/** Whether work on an earlier day, last touched at `playedAt`, still opens in place of today's. */
export const isWithinGrace = (playedAt: number, now = Date.now()): boolean =>
  Math.abs(now - playedAt) < DAILY_GRACE_MS;
