import { baseLanguage } from '../kit/kernel/languages.js';
import { LANGUAGES } from '../locales/languages.js';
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
