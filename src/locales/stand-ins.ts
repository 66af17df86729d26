import { player as english } from '../runtime/loader/messages.js';

const FILES = import.meta.glob<typeof english>('./*/loader.ts', { eager: true, import: 'player' });

/** What stands in a game's place when it cannot run. No language can be fetched then, so all are here. */
export const standInsFor = (lang: string): typeof english =>
  FILES[`./${lang}/loader.ts`] ?? english;
