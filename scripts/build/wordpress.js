import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { TAGS } from '../lib/tags.js';
import { classicScript } from './classic.js';
import { write } from './files.js';

const built = (file) => import(pathToFileURL(`dist/${file}`));

/** The plugin's zip. It needs the modules and the standalone scripts built. */
export async function buildPlugin(options) {
  const { CATALOG } = await built('games/catalog.js');
  const { fieldsOf } = await built('games/fields.js');
  const { zip } = await built('hosts/pack.js');
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const php = readFileSync('src/hosts/wordpress/game-widgets.php', 'utf8');
  const games = TAGS.map((tag) => [
    tag,
    { title: CATALOG[tag].title.english, fields: fieldsOf(tag) },
  ]);

  const files = {
    'game-widgets.php': php.replaceAll('{version}', version),
    'block.json': readFileSync('src/hosts/wordpress/block.json'),
    'games.json': JSON.stringify(Object.fromEntries(games)),
    LICENSE: readFileSync('LICENSE'),
    'scripts/editor.js': await classicScript(`import './src/hosts/wordpress/editor.ts';`, options),
  };
  for (const tag of TAGS) files[`scripts/${tag}.js`] = readFileSync(`dist/standalone/${tag}.js`);
  // WordPress names a plugin after the folder in its zip.
  const entries = Object.entries(files).map(([name, content]) => [
    `game-widgets/${name}`,
    Buffer.from(content),
  ]);
  write('dist/game-widgets-wordpress.zip', zip(Object.fromEntries(entries)));
}
