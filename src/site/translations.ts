// Fetches a language for the whole site: the games, the hosts, the builder and the results.
import { baseLanguage, registry } from '../kit/kernel/languages.js';
import { LANGUAGES } from '../locales/languages.js';
import { loadLanguage } from '../locales/load.js';

const arrived = new Set(['en']);
const onTheirWay = new Map<string, Promise<void>>();

async function register(lang: string): Promise<void> {
  await loadLanguage(lang);
  arrived.add(lang);
}

export const hasArrived = (lang: string): boolean => arrived.has(lang);

/** A promise while one of our languages is on its way. It never rejects: ask `hasArrived`. */
export function fetchLanguage(asked: string): Promise<void> | undefined {
  const lang = baseLanguage(asked);
  if (arrived.has(lang) || !LANGUAGES.includes(lang)) return undefined;
  if (!onTheirWay.has(lang)) {
    const forget = () => void onTheirWay.delete(lang);
    onTheirWay.set(lang, register(lang).then(forget, forget));
  }
  return onTheirWay.get(lang);
}

// A preview may be in another language than the site.
registry().fetchLanguage = (_tag, lang) => fetchLanguage(lang);
