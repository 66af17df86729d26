import type { Localize, Match, Sentences } from '../../../kit/index.js';
import { type SnakeGameTypes } from '../game.js';
import { eaten, type Run } from '../position.js';
import { messages } from '../messages.js';

export const tally = (localize: Localize, { position, settings }: Run): string =>
  localize.text(messages.eaten, { count: eaten(position, settings) });

export const verdict = (localize: Localize, { position }: Run): string =>
  localize.text(position.crashed ? messages.crashed : messages.won);

/** `crashed` is the run before this one, if its crash is still news. */
export function describeRun(
  localize: Localize,
  match: Match<SnakeGameTypes>,
  crashed: Run | undefined,
  running: boolean,
): Sentences {
  const { position, settings } = match;
  const ended = match.isOver ? match : crashed;
  const ending = ended ? [verdict(localize, ended), tally(localize, ended)] : [];
  if (match.isOver || settings.stepwise) return ending;
  if (!running && match.moveCount)
    return [`${localize.text(messages.paused)}.`, tally(localize, match)];
  if (ended) return ending;
  return [eaten(position, settings) ? tally(localize, match) : localize.text(messages.steer)];
}
