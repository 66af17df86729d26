import { chmod, copyFile, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { TAGS } from '../lib/tags.js';
import { bundle } from './bundle.js';

/** The byte-order mark makes a browser read the Persian and French as UTF-8. */
const HEADER = '\ufeff/*! game-widgets, MIT. */';

/** The scripts of the pages that hold one game. None of them has a game in it. */
const PAGE_SCRIPTS = {
  'player.js': `import { startPlayer } from './src/hosts/page/player.ts';
    startPlayer(${JSON.stringify(TAGS)});`,
  'offline.js': `import './src/hosts/page/offline.ts';`,
  'scorm.js': `import './src/hosts/scorm/launch.ts';`,
};

async function buildPages(folder) {
  await copyFile('src/hosts/page/player.html', `${folder}/player.html`);
  for (const [file, entry] of Object.entries(PAGE_SCRIPTS))
    await writeFile(`${folder}/${file}`, HEADER + (await bundle(entry)));
}

async function buildPlugin(dist) {
  const built = (file) => import(pathToFileURL(`${dist}/${file}`));
  const { CATALOG } = await built('games/catalog.js');
  const { fieldsOf } = await built('hosts/embed.js');
  const { zip } = await built('hosts/pack.js');
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const php = await readFile('src/hosts/wordpress/game-widgets.php', 'utf8');
  const games = TAGS.map((tag) => [
    tag,
    { title: CATALOG[tag].title.english, fields: fieldsOf(tag) },
  ]);

  const files = {
    'game-widgets.php': php.replaceAll('{version}', version),
    'block.json': await readFile('src/hosts/wordpress/block.json'),
    'games.json': JSON.stringify(Object.fromEntries(games)),
    LICENSE: await readFile('LICENSE'),
    'scripts/editor.js': HEADER + (await bundle(`import './src/hosts/wordpress/editor.ts';`)),
  };
  for (const tag of TAGS)
    files[`scripts/${tag}.js`] = await readFile(`${dist}/standalone/${tag}.js`);
  // WordPress names a plugin after the folder in its zip.
  const entries = Object.entries(files).map(([name, content]) => [
    `game-widgets/${name}`,
    Buffer.from(content),
  ]);
  await writeFile(`${dist}/game-widgets-wordpress.zip`, zip(Object.fromEntries(entries)));
}

/** The ways into other people's pages. It needs the modules and the standalone scripts built. */
export async function buildHosts(dist) {
  await buildPages(`${dist}/standalone`);
  await buildPlugin(dist);
  await chmod(`${dist}/hosts/command/main.js`, 0o755);
}
