// A draft holds only the deals that were chosen. This keeps the lists that they were chosen from,
// through a reload or a look at another game.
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

/** By the setting's text that came of each. */
const sources = stored instanceof Error ? new Map<string, Source>() : stored;

export const sourceOf = (value: string): Source | undefined => sources.get(value);

export function keepSource(value: string, source: Source, formerValue: string): void {
  sources.delete(formerValue);
  if (value) sources.set(value, source);
  for (const oldest of [...sources.keys()].slice(0, -MAX_SOURCES)) sources.delete(oldest);
  const short = [...sources].filter(([, { text }]) => text.length <= MAX_STORED_LENGTH);
  remember('sessionStorage', 'lists', JSON.stringify(short));
}
