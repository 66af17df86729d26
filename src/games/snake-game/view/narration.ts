import type { Localize } from '../../../core/localize.js';
import { dangers, wayToApple } from '../bearings.js';
import { eaten, type Run } from '../game.js';
import { messages } from '../messages.js';

export const tally = (localize: Localize, { position, settings }: Run): string =>
  localize.text(messages.eaten, { count: eaten(position, settings) });

export const verdict = (localize: Localize, { position }: Run): string =>
  localize.text(position.crashed ? messages.crashed : messages.won);

/** "Apple: 3 right and 2 down. Danger: up." */
export function bearings(localize: Localize, { position, settings }: Run): string[] {
  const way = wayToApple(position, settings).map(
    ([steps, to]) => `${localize.number(steps)} ${localize.text(messages[to])}`,
  );
  const ways = dangers(position, settings).map((to) => localize.text(messages[to]));
  return [
    localize.text(messages.appleAt, { way: localize.list(way) || [messages.appleUnder] }),
    ways.length ? localize.text(messages.danger, { ways: localize.list(ways) }) : '',
  ];
}
