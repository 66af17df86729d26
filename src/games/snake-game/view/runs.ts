import type { Match, Turn } from '../../../kit/rules.js';
import type { SnakeGameTypes } from '../game.js';

type SnakeMatch = Match<SnakeGameTypes>;

/** A turn this soon after a classic crash was meant for the run that has just ended. */
const REACTION_MS = 600;

/** Which run is worth watching again. After a classic crash the snake sets off again by itself. */
export class Runs {
  /** The last finished run. One that nobody meant to play never displaces one that somebody did. */
  last: SnakeMatch | undefined;
  /** The run before this one, while its crash is still news: until the player turns or it eats. */
  crashed: SnakeMatch | undefined;
  #crashedAt = -Infinity;
  #isMeant = false;
  #isLastMeant = false;

  /** A classic crash, after which the next match is dealt at once. */
  crash(match: SnakeMatch): void {
    this.crashed = match;
    this.#crashedAt = performance.now();
  }

  /** Returns whether this match follows straight on from a crash. */
  dealt(match: SnakeMatch, previous: SnakeMatch | undefined): boolean {
    this.#isMeant = match.isPlayed;
    if (match.isOver && !match.settings.program) this.#finish(match);
    if (previous === this.crashed) return !!previous;
    this.crashed = undefined;
    this.#crashedAt = -Infinity;
    return false;
  }

  moved({ move, before, after }: Turn<SnakeGameTypes>, match: SnakeMatch): void {
    const isLate = performance.now() - this.#crashedAt < REACTION_MS && !match.settings.stepwise;
    const hasTurned = move.type !== 'step' && !isLate;
    if (hasTurned || after.eaten > before.eaten) this.crashed = undefined;
    this.#isMeant ||= hasTurned || (match.isPlayed && !after.steered);
    if (match.isOver) this.#finish(match);
  }

  #finish(match: SnakeMatch): void {
    if (this.#isLastMeant && !this.#isMeant) return;
    this.last = match;
    this.#isLastMeant = this.#isMeant;
  }
}
