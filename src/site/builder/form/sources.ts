// A draft holds only the deals that were chosen. This keeps the lists that they were chosen from,
// through a reload, a preset or a look at another game.
import { recall, remember } from '../../memory.js';
import { orError } from '../../view.js';

export interface Source {
  text: string;
  /** Empty for pasted text. */
  fileName: string;
  /** Places in the list, from 0. Until the author chooses, the first ones are. */
  chosen?: number[];
}

/** Enough for every step of a lesson. */
const MAX_SOURCES = 16;
/** In characters. A longer list lasts only until a reload, after which its chosen deals remain. */
const MAX_STORED_LENGTH = 500_000;

const stored = orError(
  () => new Map(JSON.parse(recall('sessionStorage', 'lists') ?? '[]') as [string, Source][]),
);

/** By the game and the setting's text that came of each, the latest last. */
const sources = stored instanceof Error ? new Map<string, Source>() : stored;

const keyOf = (tag: string, value: string) => `${tag} ${value}`;

export const sourceOf = (tag: string, value: string): Source | undefined =>
  sources.get(keyOf(tag, value));

/** The list that the author last had for a game, whether or not any of it is still in use. */
export const latestSource = (tag: string): Source | undefined =>
  [...sources].findLast(([key]) => key.startsWith(keyOf(tag, '')))?.[1];

export function keepSource(tag: string, value: string, source: Source, formerValue = value): void {
  sources.delete(keyOf(tag, formerValue));
  sources.delete(keyOf(tag, value));
  sources.set(keyOf(tag, value), source);
  for (const oldest of [...sources.keys()].slice(0, -MAX_SOURCES)) sources.delete(oldest);
  const short = [...sources].filter(([, { text }]) => text.length <= MAX_STORED_LENGTH);
  remember('sessionStorage', 'lists', JSON.stringify(short));
}
