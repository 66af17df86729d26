import type { Match } from '../../core/match.js';
import type { Position, SnakeGameTypes } from './game.js';

/**
 * A run's positions, one for each step. A turn never changes the step that comes next, so the
 * positions before the steps, and the last one, are all there is to see.
 */
export function* frames(match: Match<SnakeGameTypes>): Generator<Position, undefined> {
  for (const { move, before } of match.turns()) {
    if (move.type === 'step' || match.settings.stepwise) yield before;
  }
  yield match.position;
}
