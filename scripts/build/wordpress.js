// The plugin's zip. It needs the modules, the standalone scripts and their languages built.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { keyed } from '../lib/keyed.js';
import { BUILT_IN, LANGS, LOCALE_FOLDERS } from '../lib/languages.js';
import { ELEMENTS, TAGS } from '../lib/tags.js';
import { classicScript } from './classic.js';
import { write } from './files.js';
import { tablesOf } from './texts.js';

const SOURCE = 'src/hosts/wordpress';
const EXTRA_LANGUAGES = LANGS.filter((lang) => !BUILT_IN.includes(lang));

const built = (file) => import(pathToFileURL(`dist/${file}`));

/** What the plugin's `shipped()` returns for a language. */
async function dataFor(lang) {
  const { addTranslation, languageFor } = await built('core/languages.js');
  const { Localize } = await built('core/localize.js');
  const { CATALOG } = await built('games/catalog.js');
  const { fieldsOf } = await built('games/fields.js');
  for (const [scope, folder] of Object.entries(LOCALE_FOLDERS)) {
    const { player, author } = await tablesOf(folder, lang);
    addTranslation(scope, lang, { ...player, ...author });
  }
  const localize = new Localize(languageFor(lang));
  const describe = (tag) => {
    const { title, game, multiline = [] } = CATALOG[tag];
    const isLong = (name) => name === game.ownDeals || multiline.includes(name);
    const fields = fieldsOf(tag, localize).map((it) => ({ ...it, isLong: isLong(it.name) }));
    return { title: localize.text(title), fields };
  };
  const { author: english } = await tablesOf(`${SOURCE}/locales`, 'en');
  const { author: own } = await tablesOf(`${SOURCE}/locales`, lang);
  const texts = Object.fromEntries(Object.keys(english).map((name) => [english[name], own[name]]));
  return { games: keyed(TAGS, describe), texts, extraLanguages: EXTRA_LANGUAGES };
}

export async function buildPlugin(options) {
  const { LANGUAGES } = await built('core/languages.js');
  const { zip } = await built('hosts/pack.js');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const facts = { version, games: TAGS.join(', '), languages: Object.values(LANGUAGES).join(', ') };
  const filledIn = (name) =>
    readFileSync(`${SOURCE}/${name}`, 'utf8').replace(/{(\w+)}/g, (all, key) => facts[key] ?? all);

  const files = {
    ...keyed(['game-widgets.php', 'markup.php', 'block.json', 'readme.txt'], filledIn),
    LICENSE: readFileSync('LICENSE'),
    'scripts/editor.min.js': await classicScript(`import './${SOURCE}/editor.ts';`, options),
  };
  for (const lang of LANGS) files[`data/${lang}.json`] = JSON.stringify(await dataFor(lang));
  for (const name of [...ELEMENTS, ...EXTRA_LANGUAGES.map((lang) => `lang/${lang}`)])
    files[`scripts/${name}.min.js`] = readFileSync(`dist/standalone/${name}.js`);
  // WordPress names a plugin after the folder in its zip.
  const entries = Object.entries(files).map(([name, content]) => [
    `game-widgets/${name}`,
    Buffer.from(content),
  ]);
  write('dist/game-widgets-wordpress.zip', zip(Object.fromEntries(entries)));
}
