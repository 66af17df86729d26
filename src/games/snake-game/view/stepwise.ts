import type { Localize, Sentences } from '../../../kit/index.js';
import { dangers, wayToApple } from '../bearings.js';
import type { Run } from '../position.js';
import { messages } from '../messages.js';
import { tally } from './narration.js';

/** "Apple: 3 right and 2 down. Danger: up." */
export function describeStep(localize: Localize, run: Run, before = run.position): Sentences {
  const { position, settings } = run;
  const way = wayToApple(position, settings).map(
    ([steps, to]) => `${localize.number(steps)} ${localize.text(messages[to])}`,
  );
  const ways = dangers(position, settings).map((to) => localize.text(messages[to]));
  return [
    before.snake.length < position.snake.length && tally(localize, run),
    localize.text(messages.appleAt, { way: localize.list(way) || [messages.appleUnder] }),
    ways.length ? localize.text(messages.danger, { ways: localize.list(ways) }) : '',
  ];
}
