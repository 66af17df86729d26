import type { GameTypes, Turn } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import type { AnySettings } from '../../core/settings.js';
import type { Mover } from '../events.js';

/** All that a game's element may know of its session, and do to it. */
export interface CurrentGame<T extends GameTypes> {
  /** The match that can be played now: none while dealing or in error. */
  readonly match: Match<T> | undefined;
  /** The latest move made on this page. A loaded game has none, unless it is `readonly`. */
  readonly lastTurn: Turn<T> | undefined;
  /** Those of the match in hand or on its way, with the player's choices. */
  readonly settings: T['settings'];
  /** The player's own options, kept with `storage-key`. Storage may hold anything, so check each. */
  readonly preferences: Readonly<AnySettings>;

  /** Deals now if an attribute has just changed, rather than in a microtask. */
  catchUp(): void;
  play(move: unknown, by: Mover): boolean;
  /** Adds one of the game's own events to those that the move being made will send. */
  emit<Type extends keyof T['events'] & string>(
    type: Type,
    detail: T['events'][Type] & object,
  ): void;
  /** Whether the author has written this setting, which leaves the player no say in it. */
  isFixed(name: keyof T['settings'] & string): boolean;
  /** Deals afresh with settings that the player chose. */
  choose(settings: Partial<T['settings']>): void;
  prefer(preferences: object): void;
  /** The highest count of this name, such as a best score, after raising it to `count`. */
  best(name: string, count?: number): number;
}
