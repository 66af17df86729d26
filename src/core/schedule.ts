// Which deal belongs to which date, for `seed="daily"` and for a column. A period is a day or a
// week, and goes by its first day.
import type { AuthorSettings } from './author-settings.js';
import { readDay, today, type Day } from './days.js';
import { isDaily, seedKey } from './deal.js';
import type { GameTypes } from './game.js';
import { common } from './messages.js';
import { Problem } from './problem.js';
import { anyRandomState } from './random.js';

type Author<T extends GameTypes> = Pick<AuthorSettings<T>, 'game' | 'settings' | 'common'>;

/** How far back the day of a saved daily game is looked for. A record holds only its hash. */
const DAYS_SEARCHED = 400;

/** No fault of the author's: the game's first day is still to come. */
export class NotOpenYet extends Problem {}

export const hasOwnDeals = <T extends GameTypes>({ game, settings }: Author<T>): boolean =>
  !!settings[game.ownDeals ?? ''];

/** Whether the game changes with the date. Outside a column, an author's own puzzle never does. */
export const isDated = <T extends GameTypes>(author: Author<T>): boolean =>
  !!(author.common.date ?? author.common.since) ||
  (isDaily(author.settings.seed) && !hasOwnDeals(author));

export const periodLength = <T extends GameTypes>({ common }: Author<T>): number =>
  common.every === 'week' ? 7 : 1;

export const firstDay = <T extends GameTypes>({ common }: Author<T>): Day | undefined =>
  readDay(common.since ?? '');

export const periodOf = <T extends GameTypes>(author: Author<T>, day: Day): Day =>
  day - ((day - (firstDay(author) ?? day)) % periodLength(author));

/** The period to open with, if the game is dated. Throws `NotOpenYet`. */
export function currentDay<T extends GameTypes>(author: Author<T>): Day | undefined {
  if (!isDated(author)) return undefined;
  const date = readDay(author.common.date ?? '');
  const opens = date ?? firstDay(author) ?? 0;
  if (opens > today()) throw new NotOpenYet([common.opensOn, { date: { day: opens } }]);
  return periodOf(author, date ?? today());
}

/** The deal that everybody gets first: on this day, if the game is dated. */
export function firstDeal<T extends GameTypes>(author: Author<T>, day: Day | undefined) {
  const since = hasOwnDeals(author) ? firstDay(author) : undefined;
  return {
    key: seedKey(author.settings.seed, day) ?? anyRandomState(),
    deal: since === undefined ? 0 : (day! - since) / periodLength(author),
  };
}

/** The period in which a dated game was dealt, if its key is that of one. */
export function dayOfKey<T extends GameTypes>(author: Author<T>, key: number): Day | undefined {
  if (!isDated(author)) return undefined;
  const earliest = firstDay(author) ?? readDay(author.common.date ?? '') ?? Infinity;
  // A player who has flown west may have begun tomorrow's.
  for (let day = today() + 1; day >= Math.min(earliest, today() - DAYS_SEARCHED); day--)
    if (seedKey('daily', day) === key) return day < (firstDay(author) ?? 0) ? undefined : day;
  return undefined;
}
