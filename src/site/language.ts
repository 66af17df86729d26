// Chooses the site's language, and fetches one for all of it: games, builder and results.
import { baseLanguage, languageFor, registry } from '../kit/kernel/languages.js';
import { Localize } from '../kit/kernel/localize.js';
import { LANGUAGES } from '../locales/languages.js';
import { loadLanguage } from '../locales/load.js';
import { recall, remember } from './memory.js';

const isOurs = (lang: string): boolean => LANGUAGES.includes(baseLanguage(lang));

/**
 * The language that the visitor chose, or else the first of their browser's that we have. The
 * browser's region is kept, for it decides digits and dates.
 */
export function pickLanguage(chosen: string | undefined, preferred: readonly string[]): string {
  if (!chosen || !isOurs(chosen)) return preferred.find(isOurs) ?? 'en';
  return preferred.find((lang) => baseLanguage(lang) === chosen) ?? chosen;
}

export const startingLanguage = (): string =>
  pickLanguage(recall('localStorage', 'language'), navigator.languages);

export const rememberLanguage = (lang: string): void => remember('localStorage', 'language', lang);

const arrived = new Set(['en']);
const onTheirWay = new Map<string, Promise<void>>();

async function register(lang: string): Promise<void> {
  await loadLanguage(lang);
  arrived.add(lang);
}

/** Whether nothing is left to fetch for a language: we have it, or it is not one of ours. */
export const hasArrived = (lang: string): boolean =>
  arrived.has(baseLanguage(lang)) || !isOurs(lang);

/** A promise while one of our languages is on its way. It never rejects: ask `hasArrived`. */
export function fetchLanguage(asked: string): Promise<void> | undefined {
  const lang = baseLanguage(asked);
  if (hasArrived(lang)) return undefined;
  if (!onTheirWay.has(lang)) {
    const forget = () => void onTheirWay.delete(lang);
    onTheirWay.set(lang, register(lang).then(forget, forget));
  }
  return onTheirWay.get(lang);
}

// A preview may be in another language than the site.
registry().fetchLanguage = (_tag, lang) => fetchLanguage(lang);

/** Puts the whole page into a language. Returns false, and changes nothing, if it cannot be had. */
export async function speak(lang: string): Promise<boolean> {
  await fetchLanguage(lang);
  if (!hasArrived(lang)) return false;
  Object.assign(document.documentElement, {
    lang,
    dir: new Localize(languageFor(lang)).direction,
  });
  return true;
}
