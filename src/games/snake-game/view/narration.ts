import type { Voice } from '../../../ui/voice.js';
import { dangers, wayToApple } from '../bearings.js';
import { eaten, type Run } from '../game.js';
import { messages } from './messages.js';

export const tally = (voice: Voice, { position, settings }: Run): string =>
  voice.say(messages.eaten, { count: eaten(position, settings) });

export const verdict = (voice: Voice, { position }: Run): string =>
  voice.say(position.crashed ? messages.crashed : messages.won);

/** "Apple: 3 right and 2 down. Danger: up." */
export function bearings(voice: Voice, { position, settings }: Run): string[] {
  const way = wayToApple(position, settings).map(
    ([steps, to]) => `${voice.number(steps)} ${voice.say(messages[to])}`,
  );
  const ways = dangers(position, settings).map((to) => voice.say(messages[to]));
  return [
    voice.say(messages.appleAt, { way: voice.list(way) || [messages.appleUnder] }),
    ways.length ? voice.say(messages.danger, { ways: voice.list(ways) }) : '',
  ];
}
