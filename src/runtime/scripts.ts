// Which files of `dist/standalone/` a page needs.
import { baseLanguage } from '../kit/kernel/languages.js';
import { BUILT_IN_LANGUAGES } from '../locales/built-in.js';
import { LANGUAGES } from '../locales/languages.js';
import { LESSON_TAG } from './tree.js';

/** Each game's script repeats the shared frame, so for more games the one with all is lighter. */
const MAX_SEPARATE_GAMES = 2;

/** The files that add these languages. Every script has the built-in ones already. */
export const languageScripts = (langs: readonly (string | undefined)[]): string[] =>
  [...new Set(langs.map((lang) => baseLanguage(lang ?? '')))]
    .filter((lang) => LANGUAGES.includes(lang) && !BUILT_IN_LANGUAGES.includes(lang))
    .map((lang) => `lang/${lang}.js`);

/** The files that define these elements. A lesson's own comes last, when its games are there. */
export function elementScripts(tags: readonly string[]): string[] {
  const games = [...new Set(tags)].filter((tag) => tag !== LESSON_TAG);
  if (games.length > MAX_SEPARATE_GAMES) return ['game-widgets.js'];
  return [...games, ...(tags.includes(LESSON_TAG) ? [LESSON_TAG] : [])].map((tag) => `${tag}.js`);
}
