import type { Turn } from '../../../core/game.js';
import type { Localize } from '../../../core/localize.js';
import type { Match } from '../../../core/match.js';
import type { Sentences } from '../../../ui/controllers/status.js';
import { dangers, wayToApple } from '../bearings.js';
import { eaten, type Run, type SnakeGameTypes } from '../game.js';
import { messages } from '../messages.js';
import type { Replay } from '../replay.js';

export const tally = (localize: Localize, { position, settings }: Run): string =>
  localize.text(messages.eaten, { count: eaten(position, settings) });

export const verdict = (localize: Localize, { position }: Run): string =>
  localize.text(position.crashed ? messages.crashed : messages.won);

/** "Apple: 3 right and 2 down. Danger: up." */
function bearings(localize: Localize, { position, settings }: Run): string[] {
  const way = wayToApple(position, settings).map(
    ([steps, to]) => `${localize.number(steps)} ${localize.text(messages[to])}`,
  );
  const ways = dangers(position, settings).map((to) => localize.text(messages[to]));
  return [
    localize.text(messages.appleAt, { way: localize.list(way) || [messages.appleUnder] }),
    ways.length ? localize.text(messages.danger, { ways: localize.list(ways) }) : '',
  ];
}

export const describeReplay = (
  localize: Localize,
  replay: Replay,
  isRunning: boolean,
): Sentences => [
  localize.text(messages.watching),
  replay.beginsMidGame && localize.text(messages.midGame),
  !isRunning && `${localize.text(messages.paused)}.`,
];

interface Circumstances {
  lastTurn: Turn<SnakeGameTypes> | undefined;
  /** The run before this one, if its crash is still news. */
  crashed: Run | undefined;
  running: boolean;
}

export function describeRun(
  localize: Localize,
  match: Match<SnakeGameTypes>,
  { lastTurn, crashed, running }: Circumstances,
): Sentences {
  const { position, settings } = match;
  const ended = match.isOver ? match : crashed;
  const ending = ended ? [verdict(localize, ended), tally(localize, ended)] : [];
  if (match.isOver) return ending;
  if (settings.stepwise) {
    const hasEaten = (lastTurn?.before ?? position).snake.length < position.snake.length;
    return [...ending, hasEaten && tally(localize, match), ...bearings(localize, match)];
  }
  if (!running && match.moveCount)
    return [`${localize.text(messages.paused)}.`, tally(localize, match)];
  if (ended) return ending;
  return [eaten(position, settings) ? tally(localize, match) : localize.text(messages.steer)];
}
