// The plugin's zip. It needs the modules, the standalone scripts and their languages built.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { keyed } from '../lib/keyed.js';
import { LANGS } from '../lib/languages.js';
import { ELEMENTS, TAGS } from '../lib/tags.js';
import { classicScript } from './bundle.js';
import { write } from './files.js';

const SOURCE = 'src/tools/wordpress';

const built = (file) => import(pathToFileURL(`dist/${file}`));

/** What the plugin's `shipped()` returns for a language. */
async function dataFor(lang, extraLanguages) {
  const { languageFor } = await built('kit/kernel/languages.js');
  const { Localize } = await built('kit/kernel/localize.js');
  const { CATALOG } = await built('games/catalog.js');
  const { fieldsOf } = await built('tools/fields.js');
  const { author: ownTexts } = await built('tools/wordpress/messages.js');
  await (await built('locales/load.js')).loadLanguage(lang);
  const localize = new Localize(languageFor(lang));
  const describe = (tag) => {
    const { title, game, multiline = [] } = CATALOG[tag];
    const isLong = (name) => name === game.ownDeals || multiline.includes(name);
    const fields = fieldsOf(tag, localize).map((it) => ({ ...it, isLong: isLong(it.name) }));
    return { title: localize.text(title), fields };
  };
  const translated = ([name, english]) => [
    english,
    localize.text({ scope: 'wordpress', name, english }),
  ];
  const texts = Object.fromEntries(Object.entries(ownTexts).map(translated));
  return { games: keyed(TAGS, describe), texts, extraLanguages };
}

export async function buildPlugin() {
  const { LANGUAGES, languageName } = await built('locales/languages.js');
  const { BUILT_IN_LANGUAGES } = await built('locales/built-in.js');
  const extraLanguages = LANGS.filter((lang) => !BUILT_IN_LANGUAGES.includes(lang));
  const { zip } = await built('tools/pack.js');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const facts = {
    version,
    games: TAGS.join(', '),
    languages: LANGUAGES.map(languageName).join(', '),
  };
  const filledIn = (name) =>
    readFileSync(`${SOURCE}/${name}`, 'utf8').replace(/{(\w+)}/g, (all, key) => facts[key] ?? all);

  const files = {
    ...keyed(['game-widgets.php', 'markup.php', 'block.json', 'readme.txt'], filledIn),
    LICENSE: readFileSync('LICENSE'),
    'scripts/editor.min.js': await classicScript(`import './${SOURCE}/editor.ts';`),
  };
  for (const lang of LANGS)
    files[`data/${lang}.json`] = JSON.stringify(await dataFor(lang, extraLanguages));
  for (const name of [...ELEMENTS, ...extraLanguages.map((lang) => `lang/${lang}`)])
    files[`scripts/${name}.min.js`] = readFileSync(`dist/standalone/${name}.js`);
  // WordPress names a plugin after the folder in its zip.
  const entries = Object.entries(files).map(([name, content]) => [
    `game-widgets/${name}`,
    Buffer.from(content),
  ]);
  write('dist/game-widgets-wordpress.zip', zip(Object.fromEntries(entries)));
}
