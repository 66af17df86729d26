import { fingerprint } from '../kernel/author-settings.js';
import type { Day } from '../kernel/days.js';
import { ownDealsOf, type GameTypes } from '../kernel/game.js';
import type { Match, Stage } from '../kernel/match.js';
import { firstDeal, isWithinGrace } from '../kernel/schedule.js';
import type { AnySettings } from '../kernel/settings.js';
import type { DealRequest } from '../session/requests.js';

/** The format is described in docs/reference/formats.md. Every later version must still read it. */
export interface KeptGame {
  /** The signature of the author's settings. */
  author: number;
  record: string;
  /** Rises when the game changes, so that a tab can tell that its own copy is stale. */
  revision: number;
  stage: Stage;
  /** When the last move was made, by the device's clock. */
  playedAt: number;
  chosen: AnySettings;
  deal: number;
  /** The fingerprint of the game's settings. */
  kind: number;
  day?: Day | undefined;
}

/** A game of the day that was finished. It outlasts its record. */
export interface Finish {
  author: number;
  day: Day;
  level: number;
  /** In milliseconds; 0 for a game that was not won, or not without penalties. */
  time: number;
}

export interface Contents {
  /** The one played longest ago comes first. */
  games: KeptGame[];
  finishes: Finish[];
  preferences: AnySettings;
}

/** The same for all games whose times can be compared, such as the puzzles of one list. */
export const levelOf = <T extends GameTypes>({ game, settings }: Match<T>): number =>
  fingerprint(game.settings, game.ownDeals ? { ...settings, [game.ownDeals]: null } : settings);

/** Whether this is the game that everybody gets on its day, at whichever difficulty. */
export function isGameOfTheDay<T extends GameTypes>(request: DealRequest<T>): boolean {
  const { playerData, day, settings } = request;
  const { key, deal } = firstDeal(playerData.author, day);
  const { game, fixed } = playerData.author;
  const isPlayersOwn = ownDealsOf(game, settings) && !ownDealsOf(game, fixed);
  return day !== undefined && key === request.key && deal === request.deal && !isPlayersOwn;
}

/** The game to open with, of those kept for one author's settings, which are listed oldest first. */
export const gameToResume = (
  kept: readonly KeptGame[],
  currentDay: Day | undefined,
  isDayFixed: boolean,
  now: number,
): KeptGame | undefined =>
  kept.findLast(
    ({ day, stage, playedAt }) =>
      day === currentDay || (!isDayFixed && stage === 'begun' && isWithinGrace(playedAt, now)),
  );
