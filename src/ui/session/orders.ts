import { fingerprint, type AuthorSettings } from '../../core/author-settings.js';
import type { Day } from '../../core/days.js';
import { settled, type GameTypes } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import { currentDay, firstDeal } from '../../core/first-deal.js';
import type { AnySettings } from '../../core/settings.js';
import type { Profile } from './profile.js';
import type { KeptGame } from './shelf/kept-game.js';

/** Which game to deal, and where to keep it. */
export interface DealOrder<T extends GameTypes> {
  profile: Profile<T>;
  /** The author's settings, as changed by the player's choices and by `load`. */
  settings: T['settings'];
  /** What the player has picked, which stays picked from one day to the next. */
  chosen: AnySettings;
  key: number;
  deal: number;
  day: Day | undefined;
}

export const firstOrder = <T extends GameTypes>(
  profile: Profile<T>,
  day: Day | undefined,
  chosen = profile.shelf?.chosen ?? {},
): DealOrder<T> => ({
  profile,
  settings: { ...profile.author.settings, ...chosen },
  chosen,
  day,
  ...firstDeal(profile.author, day),
});

/** The same order, unless its puzzle was typed in by the player: that is for one game only. */
export function withoutTypedDeal<T extends GameTypes>(order: DealOrder<T>): DealOrder<T> {
  const { profile, day, key, deal } = order;
  const { [profile.author.game.ownDeals ?? '']: typed, ...chosen } = order.chosen;
  return typed ? { ...firstOrder(profile, day, chosen), key, deal } : order;
}

export function orderWithChoice<T extends GameTypes>(
  order: DealOrder<T>,
  choice: object,
): DealOrder<T> {
  const last = withoutTypedDeal(order);
  return {
    ...last,
    ...firstDeal(last.profile.author, last.day),
    settings: { ...last.settings, ...choice },
    chosen: { ...last.chosen, ...choice },
  };
}

export function nextOrder<T extends GameTypes>(order: DealOrder<T>): DealOrder<T> {
  const last = withoutTypedDeal(order);
  const { profile, day } = last;
  const today = currentDay(profile.author);
  // A new day begins at its first deal. In a column the player may have gone back on purpose.
  if (day !== today && !profile.author.common.since)
    return { ...last, day: today, ...firstDeal(profile.author, today) };
  const kept = profile.shelf?.games.filter((other) => day !== undefined && other.day === day) ?? [];
  return { ...last, deal: Math.max(last.deal, ...kept.map(({ deal }) => deal)) + 1 };
}

/** Whether the author's settings would have dealt a match with these very settings. */
export function isAuthors<T extends GameTypes>(
  { game, settings: asked }: AuthorSettings<T>,
  { settings, saved }: Match<T>,
): boolean {
  const authors = attempt(() => settled(game, asked, saved.deal));
  return (
    !(authors instanceof Problem) &&
    fingerprint(game.settings, authors) === fingerprint(game.settings, settings)
  );
}

/** The order that a kept or loaded match stands for. */
export function orderOf<T extends GameTypes>(
  match: Match<T>,
  profile: Profile<T>,
  kept?: KeptGame,
): DealOrder<T> {
  const { author } = profile;
  const { settings, key, deal } = match.saved;
  return {
    profile,
    // A record holds one puzzle. If it is one of the author's list, the list goes on after it.
    settings: isAuthors(author, match) ? { ...settings, ...author.fixed } : settings,
    chosen: kept?.chosen ?? {},
    key,
    deal,
    day: kept?.day ?? profile.shelf?.dayOf(match),
  };
}
