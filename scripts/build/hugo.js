// The Hugo shortcode, with what it must know of each game. It needs the modules built.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { keyed } from '../lib/keyed.js';
import { LANGS } from '../lib/languages.js';
import { TAGS } from '../lib/tags.js';
import { write } from './files.js';

const built = (file) => import(pathToFileURL(`dist/${file}`));

export async function buildShortcode() {
  const { CATALOG } = await built('games/catalog.js');
  const { loadLanguage } = await built('locales/load.js');
  const { HUGO_SHORTCODE } = await built('tools/blog-snippets.js');
  const { attributeNamesOf } = await built('tools/catalog.js');
  const { defaultTitleOf } = await built('tools/embed.js');
  const { CONTAINER_STYLE, reservingStyle } = await built('tools/reserved-height.js');
  await Promise.all(LANGS.map(loadLanguage));

  const describe = (tag) => ({
    attributes: attributeNamesOf(CATALOG[tag]),
    style: reservingStyle({ tag, attributes: {} }),
    titles: keyed(LANGS, (lang) => defaultTitleOf({ tag, attributes: { lang } })),
  });
  const facts = {
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
    games: JSON.stringify(keyed(TAGS, describe)),
    tags: TAGS.join(', '),
    container: CONTAINER_STYLE,
  };
  const template = readFileSync(`src/tools/${HUGO_SHORTCODE}`, 'utf8');
  write(
    `dist/${HUGO_SHORTCODE}`,
    template.replace(/{(\w+)}/g, (all, key) => facts[key] ?? all),
  );
}
