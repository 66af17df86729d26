import { fingerprint, type AuthorSettings } from '../../core/author-settings.js';
import type { Day } from '../../core/days.js';
import { settled, type GameTypes } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import { currentDay, dayOfKey, firstDeal } from '../../core/schedule.js';
import { readSetting, type AnySettings } from '../../core/settings.js';
import type { KeptGame, Shelf } from './shelf.js';

/** Which game to deal, and where to keep it. */
export interface Order<T extends GameTypes> {
  shelf: Shelf<T>;
  /** The author's settings, as changed by the player's choices and by `load`. */
  settings: T['settings'];
  /** What the player has picked, which stays picked from one day to the next. */
  chosen: AnySettings;
  key: number;
  deal: number;
  day: Day | undefined;
}

/** Choices may come from storage, so they pass the same checks as an author's settings. */
function usableChoices<T extends GameTypes>(
  { game, fixed }: AuthorSettings<T>,
  chosen: AnySettings,
): AnySettings {
  const isOpen = (name: string) =>
    Object.hasOwn(game.settings, name) && !(name in fixed) && name !== game.ownDeals;
  const values = Object.keys(chosen)
    .filter(isOpen)
    .map((name) => [name, attempt(() => readSetting(name, game.settings[name]!, chosen[name]))]);
  return Object.fromEntries(
    values.filter(([, value]) => value !== undefined && !(value instanceof Problem)),
  ) as AnySettings;
}

export function firstOrder<T extends GameTypes>(
  shelf: Shelf<T>,
  day: Day | undefined,
  choices = shelf.games.at(-1)?.chosen ?? {},
): Order<T> {
  const { author } = shelf;
  const chosen = usableChoices(author, choices);
  const settings = { ...author.settings, ...chosen };
  return { shelf, settings, chosen, day, ...firstDeal(author, day) };
}

/** The same order, unless its puzzle was typed in by the player: that is for one game only. */
function withoutTypedDeal<T extends GameTypes>(order: Order<T>): Order<T> {
  const { shelf, day, chosen } = order;
  if (!chosen[shelf.author.game.ownDeals ?? '']) return order;
  return { ...firstOrder(shelf, day, chosen), key: order.key, deal: order.deal };
}

export function orderWithChoice<T extends GameTypes>(order: Order<T>, choice: object): Order<T> {
  const last = withoutTypedDeal(order);
  return {
    ...last,
    ...firstDeal(last.shelf.author, last.day),
    settings: { ...last.settings, ...choice },
    chosen: { ...last.chosen, ...choice },
  };
}

export function nextOrder<T extends GameTypes>(order: Order<T>): Order<T> {
  const last = withoutTypedDeal(order);
  const { shelf, day } = last;
  const today = currentDay(shelf.author);
  // A new day begins at its first deal. In a column the player may have gone back on purpose.
  if (day !== today && !shelf.author.common.since)
    return { ...last, day: today, ...firstDeal(shelf.author, today) };
  const kept = shelf.games.filter((other) => day !== undefined && other.day === day);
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
  shelf: Shelf<T>,
  kept?: KeptGame,
): Order<T> {
  const { author } = shelf;
  const { settings, key, deal } = match.saved;
  return {
    shelf,
    // A record holds one puzzle. If it is one of the author's list, the list goes on after it.
    settings: isAuthors(author, match) ? { ...settings, ...author.fixed } : settings,
    chosen: kept?.chosen ?? {},
    key,
    deal,
    day: kept?.day ?? dayOfKey(author, key) ?? currentDay(author),
  };
}

/** Whether this is the game that everybody gets on its day, at whichever difficulty. */
export function isGameOfTheDay<T extends GameTypes>(order: Order<T>): boolean {
  const { shelf, day, settings } = order;
  const { key, deal } = firstDeal(shelf.author, day);
  const ownDeals = shelf.author.game.ownDeals ?? '';
  const isPlayersOwn = !!settings[ownDeals] && !shelf.author.fixed[ownDeals];
  return day !== undefined && key === order.key && deal === order.deal && !isPlayersOwn;
}
