// What a game opens with. Only one that changes with the date needs the schedule.
import type { AuthorSettings } from './author-settings.js';
import type { Day } from './days.js';
import { isDaily, seedKey } from './deal.js';
import type { GameTypes } from './game.js';
import { schedulePart } from './parts.js';
import { anyRandomState } from './random.js';

export type Author<T extends GameTypes> = Pick<AuthorSettings<T>, 'game' | 'settings' | 'common'>;

export const hasOwnDeals = <T extends GameTypes>({ game, settings }: Author<T>): boolean =>
  !!settings[game.ownDeals ?? ''];

/** Whether the game changes with the date. Outside a column, an author's own puzzle never does. */
export const isDated = <T extends GameTypes>(author: Author<T>): boolean =>
  !!(author.common.date ?? author.common.since) ||
  (isDaily(author.settings.seed) &&
    !hasOwnDeals(author) &&
    !author.game.ignoresSeed?.(author.settings));

/** The period to open with, if the game is dated. Throws `NotOpenYet`. */
export const currentDay = <T extends GameTypes>(author: Author<T>): Day | undefined =>
  isDated(author) ? schedulePart.get().currentPeriod(author) : undefined;

/** The deal that everybody gets first: on this day, if the game is dated. */
export const firstDeal = <T extends GameTypes>(author: Author<T>, day: Day | undefined) => ({
  key: seedKey(author.settings.seed, day) ?? anyRandomState(),
  deal: day === undefined ? 0 : schedulePart.get().firstDealNumber(author, day),
});
