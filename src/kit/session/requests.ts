import { fingerprint, type AuthorSettings } from '../kernel/author-settings.js';
import type { Day } from '../kernel/days.js';
import { ownDealsOf, settled, withoutOwnDeals, type GameTypes } from '../kernel/game.js';
import type { Match } from '../kernel/match.js';
import { attempt, Problem } from '../kernel/problem.js';
import { currentDay, firstDeal } from '../kernel/schedule.js';
import type { AnySettings } from '../kernel/settings.js';
import type { KeptGame } from '../storage/kept-game.js';
import type { PlayerData } from './player-data.js';

/** Which game to deal, and where to keep it. */
export interface DealRequest<T extends GameTypes> {
  playerData: PlayerData<T>;
  /** The author's settings, as changed by the player's choices and by `load`. */
  settings: T['settings'];
  /** What the player has picked, which stays picked from one day to the next. */
  chosen: AnySettings;
  key: number;
  deal: number;
  day: Day | undefined;
}

export const firstRequest = <T extends GameTypes>(
  playerData: PlayerData<T>,
  day: Day | undefined,
  chosen = playerData.shelf?.chosen ?? {},
): DealRequest<T> => ({
  playerData,
  settings: { ...playerData.author.settings, ...chosen },
  chosen,
  day,
  ...firstDeal(playerData.author, day),
});

/** The same request, unless its puzzle was typed in by the player: that is for one game only. */
export function withoutTypedDeal<T extends GameTypes>(request: DealRequest<T>): DealRequest<T> {
  const { playerData, day, key, deal } = request;
  const { game } = playerData.author;
  if (!ownDealsOf(game, request.chosen)) return request;
  return { ...firstRequest(playerData, day, withoutOwnDeals(game, request.chosen)), key, deal };
}

export function requestWithChoice<T extends GameTypes>(
  request: DealRequest<T>,
  choice: object,
): DealRequest<T> {
  const last = withoutTypedDeal(request);
  return {
    ...last,
    ...firstDeal(last.playerData.author, last.day),
    settings: { ...last.settings, ...choice },
    chosen: { ...last.chosen, ...choice },
  };
}

export function nextRequest<T extends GameTypes>(request: DealRequest<T>): DealRequest<T> {
  const last = withoutTypedDeal(request);
  const { playerData, day } = last;
  const today = currentDay(playerData.author);
  // A new day begins at its first deal. In a column the player may have gone back on purpose.
  if (day !== today && !playerData.author.common.since)
    return { ...last, day: today, ...firstDeal(playerData.author, today) };
  const kept =
    playerData.shelf?.games.filter((other) => day !== undefined && other.day === day) ?? [];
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

/** The request that a kept or loaded match stands for. */
export function requestOf<T extends GameTypes>(
  match: Match<T>,
  playerData: PlayerData<T>,
  kept?: KeptGame,
): DealRequest<T> {
  const { author } = playerData;
  const { settings, key, deal } = match.saved;
  const aids = Object.entries(settings).filter(([name]) => match.game.settings[name]!.aid);
  return {
    playerData,
    // A record holds what was settled for one deal, such as one puzzle of the author's list.
    settings: isAuthors(author, match)
      ? { ...author.settings, ...Object.fromEntries(aids) }
      : settings,
    chosen: kept?.chosen ?? {},
    key,
    deal,
    day: kept?.day ?? playerData.shelf?.dayOf(match),
  };
}
