import type { Day } from '../../core/days.js';
import type { KeptGame } from './shelf.js';
import type { Status } from './progress.js';

/** How what the author now asks for stands to what an earlier game was dealt for. */
export type Likeness = 'same' | 'same but for gaining or losing a key' | 'different';

export interface Situation {
  status: Status<never>['is'];
  /** For the game being played, being dealt or failing to be. */
  inHand: Likeness;
  /** For the last game that could be played, which an error may since have hidden. */
  lastPlayable: Likeness;
  hasKeptGame: boolean;
}

export type Decision = 'go on' | 'bring back' | 'resume' | 'change key' | 'deal';

/** What to do once the author's settings have changed, and can be read. */
export function decide({ status, inHand, lastPlayable, hasKeptGame }: Situation): Decision {
  if (inHand === 'same') return 'go on';
  if (lastPlayable === 'same') return 'bring back';
  if (hasKeptGame) return 'resume';
  return status === 'playing' && inHand !== 'different' ? 'change key' : 'deal';
}

/** Long enough for an evening that runs past midnight, and shorter than a night's sleep. */
export const DAILY_GRACE_MS = 6 * 3_600_000;

/** The game to open with, of those kept for one author's settings, which are listed oldest first. */
export const gameToResume = (
  kept: readonly KeptGame[],
  currentDay: Day | undefined,
  isDayFixed: boolean,
  now: number,
): KeptGame | undefined =>
  kept.findLast(
    ({ day, stage, playedAt }) =>
      day === currentDay ||
      (!isDayFixed && stage === 'begun' && Math.abs(now - playedAt) < DAILY_GRACE_MS),
  );
