import type { Status } from './dealer.js';

/** How what the author now asks for stands to what an earlier game was dealt for. */
export type Likeness = 'same' | 'same but for the key' | 'different';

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
