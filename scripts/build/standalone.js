// The classic scripts of dist/standalone, and the player page.
import { copyFileSync } from 'node:fs';
import { BUILT_IN, LANGS } from '../lib/languages.js';
import { ELEMENTS, TAGS } from '../lib/tags.js';
import { bundleClassic, classicScript, finishClassic } from './classic.js';
import { standaloneEntry } from './entries.js';
import { write, writeTwins } from './files.js';
import { languageEntry } from './languages.js';
import { packedTexts } from './packed-texts.js';
import { shorten } from './rename.js';
import { wordingsOf } from './texts.js';

const FOLDER = 'dist/standalone';

/** The scripts of the pages that hold one game. None of them has a game in it. */
const PAGE_SCRIPTS = {
  player: `import { startPlayer } from './src/hosts/page/player.ts';
    startPlayer(${JSON.stringify(TAGS)});`,
  offline: `import './src/hosts/page/offline.ts';`,
  scorm: `import './src/hosts/scorm/launch.ts';`,
};

/** Runs the bundle that takes the place of `RUN()`, or says why this browser cannot. */
const guardEntry = async (tags) => `
  import { explain, isSupported } from './src/hosts/standalone/fallback.ts';
  const tooOld = ${JSON.stringify(await wordingsOf('tooOld', BUILT_IN))};
  if (isSupported()) RUN();
  else {
    const say = () => document.querySelectorAll('${tags}').forEach((game) => explain(game, tooOld));
    if (document.readyState === 'loading') addEventListener('DOMContentLoaded', say);
    else say();
  }`;

/** The script of one element, or of them all if the name is `game-widgets`. */
export async function buildElements(name, options) {
  const tags = ELEMENTS.filter((tag) => name === 'game-widgets' || name === tag);
  const [elements] = shorten(
    [await bundleClassic(standaloneEntry(tags), [packedTexts()])],
    options,
  );
  const guard = await bundleClassic(await guardEntry(tags));
  const script = await finishClassic(
    guard.replace('RUN();', () => `{${elements}\n}`),
    options,
  );
  writeTwins(`${FOLDER}/${name}.js`, script);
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
