// The classic scripts of dist/standalone, and the player page.
import { copyFileSync, existsSync } from 'node:fs';
import { LANGS, scopeOf, TRANSLATED } from '../lib/languages.js';
import { classNameOf, ELEMENTS, folderOf, TAGS } from '../lib/tags.js';
import { classicScript } from './bundle.js';
import { write, writeTwins } from './files.js';
import { languageEntry } from './languages.js';

const FOLDER = 'dist/standalone';

/** The translations that src/locales/built-in.ts puts into every script. */
const BUILT_IN = ['fa', 'fr'];

/** Asks Chrome to compile the functions while the file arrives, and not each at its first call. */
const COMPILE_HINT = '\ufeff//# allFunctionsCalledOnLoad\n';

/** The scripts of the pages that hold one game. None of them has a game in it. */
const PAGE_SCRIPTS = {
  player: `import { startPlayer } from './src/runtime/page/player.ts';
    startPlayer(${JSON.stringify(TAGS)});`,
  offline: `import './src/runtime/page/offline.ts';`,
  scorm: `import './src/runtime/scorm/launch.ts';`,
};

/** Brings in an element's class, with all its rules and its built-in languages. */
function importsOf(tag) {
  const folder = `./src/${folderOf(tag)}`;
  const addTexts = `add${classNameOf(scopeOf(tag))}Texts`;
  return `import { ${classNameOf(tag)} } from '${folder}/element.ts';
    ${existsSync(`${folder}/whole.ts`) ? `import '${folder}/whole.ts';` : ''}
    import { ${addTexts} } from './src/locales/built-in.ts';
    ${addTexts}();`;
}

/** The script of one element, or of them all if the name is `game-widgets`. */
export async function buildElements(name) {
  const tags = ELEMENTS.filter((tag) => name === 'game-widgets' || name === tag);
  const script = await classicScript(`${tags.map(importsOf).join('\n')}
    import { startStandalone } from './src/runtime/standalone/start.ts';
    startStandalone({ ${tags.map((tag) => `'${tag}': ${classNameOf(tag)}`)} });`);
  writeTwins(`${FOLDER}/${name}.js`, script);
  if (!TAGS.includes(name)) return;

  // A snippet cannot know its page's language, and asking for it later would cost a round trip.
  const others = TRANSLATED.filter((lang) => !BUILT_IN.includes(lang));
  const texts = await classicScript(languageEntry(others, './src', [scopeOf(name), 'shared']));
  write(`${FOLDER}/multilingual/${name}.min.js`, COMPILE_HINT + texts + script);
}

export async function buildLanguages() {
  for (const lang of LANGS)
    writeTwins(`${FOLDER}/lang/${lang}.js`, await classicScript(languageEntry(lang, './src')));
}

export async function buildPages() {
  for (const [name, entry] of Object.entries(PAGE_SCRIPTS))
    write(`${FOLDER}/${name}.js`, await classicScript(entry));
  copyFileSync('src/runtime/page/player.html', `${FOLDER}/player.html`);
}
