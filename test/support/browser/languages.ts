// Importing this adds to the games the languages that a page would have to ask for.
import { LANGUAGES } from '../../../src/locales/languages.js';
import { loadLanguage } from '../../../src/locales/load.js';

export const LANGS = [...LANGUAGES.slice(1), 'en'];

await Promise.all(LANGS.map(loadLanguage));

/** Sets `lang` on a game, or on an element round it, and waits for the game to follow. */
export async function speak(game, lang, element = game) {
  element.setAttribute('lang', lang);
  await null;
  await game.ready;
}
