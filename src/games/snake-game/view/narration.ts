// What the status says of a steered game.
import type { Localize, Match, Sentences, Text } from '../../../kit/index.js';
import { dangers, wayToApple } from '../bearings.js';
import type { SnakeGameTypes } from '../game.js';
import { messages } from '../messages.js';
import type { Position } from '../position.js';

type SnakeMatch = Match<SnakeGameTypes>;

export const tally = (localize: Localize, { eaten }: Position): string =>
  localize.text(messages.eaten, { count: eaten });

/** A snake that reached its goal all by itself has won nothing for anybody. */
export function verdict(localize: Localize, { position, isPlayed }: SnakeMatch): string {
  if (position.crashed) return localize.text(messages.crashed);
  return isPlayed ? localize.text(messages.won) : `${localize.text(messages.gameFinished)}.`;
}

export interface Moment {
  /** The run before this one, if its crash is still news. */
  crashed: SnakeMatch | undefined;
  isRunning: boolean;
  /** How to begin, for a player who has eaten nothing yet. */
  invitation: Text;
}

export function describeRun(
  localize: Localize,
  match: SnakeMatch,
  { crashed, isRunning, invitation }: Moment,
): Sentences {
  const { position, settings } = match;
  const ended = match.isOver ? match : crashed;
  const ending = ended ? [verdict(localize, ended), tally(localize, ended.position)] : [];
  if (match.isOver || settings.stepwise) return ending;
  if (!isRunning && match.moveCount)
    return [`${localize.text(messages.paused)}.`, tally(localize, position)];
  if (ended) return ending;
  return [position.eaten ? tally(localize, position) : localize.text(invitation)];
}

/** "Apple: 3 right and 2 down. Danger: up." */
export function describeStep(localize: Localize, position: Position, before = position): Sentences {
  const way = wayToApple(position).map(
    ([steps, to]) => `${localize.number(steps)} ${localize.text(messages[to])}`,
  );
  const ways = dangers(position).map((to) => localize.text(messages[to]));
  return [
    before.eaten < position.eaten && tally(localize, position),
    localize.text(messages.appleAt, { way: localize.list(way) || [messages.appleUnder] }),
    ways.length ? localize.text(messages.danger, { ways: localize.list(ways) }) : '',
  ];
}
