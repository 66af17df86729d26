// Fetches a language for the whole site: the games, the hosts, the builder and the results.
import { addTranslation, baseLanguage, LANGUAGES, registry } from '../core/languages.js';
import type { Messages } from '../core/text.js';

interface Tables {
  player?: Messages;
  author?: Messages;
}

/**
 * Each game imports its own Persian and French. The query makes these separate modules, so that
 * the authors' texts in the same files stay out of the site's first download.
 */
const FILES = import.meta.glob<Tables>(['../**/locales/??.ts', '!**/en.ts'], { query: '?whole' });

const arrived = new Set(['en']);
const onTheirWay = new Map<string, Promise<void>>();

/** The name of the folder that holds `locales/`. A path is relative to this file's own. */
function scopeOf(path: string): string {
  const folder = path.split('/').at(-3)!;
  return { '.': 'site', '..': 'shared' }[folder] ?? folder;
}

async function register(lang: string): Promise<void> {
  const files = Object.entries(FILES).filter(([path]) => path.endsWith(`/${lang}.ts`));
  const tables = await Promise.all(files.map(([, load]) => load()));
  arrived.add(lang);
  files.forEach(([path], i) =>
    addTranslation(scopeOf(path), lang, { ...tables[i]!.player, ...tables[i]!.author }),
  );
}

export const hasArrived = (lang: string): boolean => arrived.has(lang);

/** A promise while one of our languages is on its way. It never rejects: ask `hasArrived`. */
export function fetchLanguage(asked: string): Promise<void> | undefined {
  const lang = baseLanguage(asked);
  if (arrived.has(lang) || !Object.hasOwn(LANGUAGES, lang)) return undefined;
  if (!onTheirWay.has(lang)) {
    const forget = () => void onTheirWay.delete(lang);
    onTheirWay.set(lang, register(lang).then(forget, forget));
  }
  return onTheirWay.get(lang);
}

// A preview may be in another language than the site.
registry().fetchLanguage = (_tag, lang) => fetchLanguage(lang);
