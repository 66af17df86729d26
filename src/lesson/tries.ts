// Which tries count, and whether another could earn more. Lessons and SCORM packages share this.
import { range } from '../kit/kernel/data.js';
import { dealing } from '../kit/kernel/deal.js';
import { ownDealsOf, type Game, type GameTypes } from '../kit/kernel/game.js';
import type { Ledger } from '../kit/kernel/ledger.js';
import type { Match } from '../kit/kernel/match.js';
import { hash } from '../kit/kernel/random.js';
import { finish } from '../kit/kernel/work.js';

export const MAX_FINISHED_DEALS = 5;
/** Four characters of a record. */
const DEAL_IDS = 31 ** 4;
/** Enough to tell a game that is always the same from one with only two or three deals. */
const DEALS_COMPARED = 32;

/** A game as its author has set it. */
export interface SetGame {
  game: Game<GameTypes>;
  settings: GameTypes['settings'];
}

/** Which game was dealt, less all that the author has said. */
export interface Try {
  key: number;
  deal: number;
  /** The settings that are not the author's, such as a difficulty that the player picked. */
  chosen: [name: string, text: string][];
}

export const idOf = ({ key, deal, chosen }: Try): number =>
  hash([key, deal, chosen].join()) % DEAL_IDS;

/**
 * The grading rule: a deal counts until it has first been finished, for its answers are then known.
 * `finished` is what `withFinish` last gave.
 */
export function counts(match: Match<GameTypes>, tried: Try, finished: readonly number[]): boolean {
  // A puzzle that the player typed in could be as easy as they liked.
  const isPlayersOwn = tried.chosen.some(([name]) => name === match.game.ownDeals);
  return match.isPlayed && !isPlayersOwn && !finished.includes(idOf(tried));
}

export const withFinish = (finished: readonly number[], tried: Try): number[] =>
  [...finished, idOf(tried)].slice(-MAX_FINISHED_DEALS);

const ownLinesOf = ({ game, settings }: SetGame) => ownDealsOf(game, settings)?.split('\n') ?? [];

/** Whether every new game is the same one, and keeps the points that were lost on it. */
export function hasOnlyOneTry(set: SetGame, offersRetry: boolean): boolean {
  const { game, settings } = set;
  const fresh = game.allowsFreshTry?.(settings);
  if (!game.penaltyNames || fresh === 'always' || (fresh && offersRetry)) return false;
  if (game.ownDeals) return new Set(ownLinesOf(set)).size === 1;
  const namesIn = (deal: number) => {
    const match = finish(dealing(game, settings, 0, deal));
    return game.penaltyNames!(match.position, match.settings, `${deal}`).join();
  };
  const first = namesIn(0);
  return !!first && range(DEALS_COMPARED).every((deal) => namesIn(deal + 1) === first);
}

/**
 * The ledger goes wherever a player's penalties do, so it also tells which puzzles are used up, and
 * that the next deal is a fresh try even if this one is restarted first.
 */
export function noteFinish(match: Match<GameTypes>, ledger: Ledger, offersRetry: boolean): void {
  const line = ownDealsOf(match.game, match.settings);
  if (line) ledger.raise(`finished ${line}`, 1);
  ledger.beginFreshTry(match, offersRetry);
}

/** Whether each of the author's own puzzles has been finished, so that only spent ones can come. */
export function hasFinishedList(set: SetGame, ledger: Ledger): boolean {
  const lines = set.game.penaltyNames ? ownLinesOf(set) : [];
  return lines.length > 1 && lines.every((line) => ledger.get(`finished ${line}`));
}
