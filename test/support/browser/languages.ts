// Importing this adds to the games the languages that a page would have to ask for.
import { addTranslation, LANGUAGES } from '../../../src/core/languages.js';
import { TAGS } from '../../../src/games/catalog.js';

/** English comes last, because the tests know the controls by their English names. */
export const LANGS = [...Object.keys(LANGUAGES).filter((lang) => lang !== 'en'), 'en'];

const FOLDERS = [...TAGS.map((tag) => [tag, `games/${tag}/locales`]), ['shared', 'locales']];

for (const lang of LANGS.slice(0, -1)) {
  for (const [scope, folder] of FOLDERS) {
    const { player } = await import(`../../../src/${folder}/${lang}.ts`);
    addTranslation(scope, lang, player);
  }
}

/** Sets `lang` on a game, or on an element round it, and waits for the game to follow. */
export async function speak(game, lang, element = game) {
  element.setAttribute('lang', lang);
  await null;
  await game.ready;
}
