// The classic scripts of dist/standalone, and the player page.
import { copyFileSync, existsSync } from 'node:fs';
import { LANGS } from '../lib/languages.js';
import { ELEMENTS, folderOf, TAGS } from '../lib/tags.js';
import { classicScript } from './classic.js';
import { write, writeTwins } from './files.js';
import { languageEntry } from './languages.js';

const FOLDER = 'dist/standalone';

/** The scripts of the pages that hold one game. None of them has a game in it. */
const PAGE_SCRIPTS = {
  player: `import { startPlayer } from './src/hosts/page/player.ts';
    startPlayer(${JSON.stringify(TAGS)});`,
  offline: `import './src/hosts/page/offline.ts';`,
  scorm: `import './src/hosts/scorm/launch.ts';`,
};

const entryFor = (tags) => `
  ${tags.map((tag) => `import './src/${folderOf(tag)}/index.ts';`).join('\n')}
  import { install } from './src/hosts/standalone.ts';
  install(...${JSON.stringify(tags)});`;

/** The script of one element, or of them all if the name is `game-widgets`. */
export async function buildElements(name, options) {
  const tags = (name === 'game-widgets' ? ELEMENTS : [name]).filter((tag) =>
    existsSync(`src/${folderOf(tag)}/index.ts`),
  );
  if (tags.length) writeTwins(`${FOLDER}/${name}.js`, await classicScript(entryFor(tags), options));
}

export async function buildLanguages(options) {
  for (const lang of LANGS) {
    const code = await classicScript(languageEntry(lang, './src'), options);
    writeTwins(`${FOLDER}/lang/${lang}.js`, code);
  }
}

export async function buildPages(options) {
  for (const [name, entry] of Object.entries(PAGE_SCRIPTS))
    write(`${FOLDER}/${name}.js`, await classicScript(entry, options));
  copyFileSync('src/hosts/page/player.html', `${FOLDER}/player.html`);
}
