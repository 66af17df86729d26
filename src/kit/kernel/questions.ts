import type { GameTypes } from './game.js';
import type { Localize } from './localize.js';
import type { Match } from './match.js';
import type { Saved } from './record.js';

/** Which game was dealt. It is enough to deal the game again. */
export type Deal<T extends GameTypes> = Pick<Saved<T>, 'settings' | 'key' | 'deal'>;

/** A first answer as a few whole numbers of 0 or more: all that need be kept beside its deal. */
export type Answer = readonly number[];

/** Something that a game asked, and what the player first answered. */
export interface Question {
  /** The same for every player who was asked the same thing, in any language. It has no spaces. */
  id: string;
  prompt: string;
  /** Empty if only its being wrong is known, as after a restart. */
  answer: string;
  /** A right answer, of which there may be several. */
  expected: string;
  isRight: boolean;
  /** The number fact that it asks, the smaller number first, such as `7×8` or `3+9`. */
  fact?: string;
}

/** How a game tells its questions to a gradebook, a lesson or a teacher. */
export interface Questions<T extends GameTypes> {
  /** The first answers so far, in order. Playing on only ever adds to the list. */
  answers(match: Match<T>): Answer[];
  /** The `index`th answer in words. It throws a `Problem` for one that the deal could not have had. */
  describe(answer: Answer, index: number, deal: Deal<T>, localize: Localize): Question;
  /** The most characters that one game's answers can take, each encoded with its length first. */
  maxLength(settings: T['settings']): number;
}
