// dist/builder.html: the whole site as one file, which works from a disk with no server.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { ELEMENTS } from '../lib/tags.js';
import { buildPage } from '../site/page.js';

/** What an HTML file or a SCORM zip may be made from, the plugin and the shortcode. */
async function assetPaths(dist) {
  const languages = await readdir(`${dist}/standalone/lang`);
  const scripts = [...ELEMENTS, 'game-widgets', 'offline', 'scorm'].map((name) => `${name}.js`);
  return [
    ...scripts.map((file) => `standalone/${file}`),
    ...languages.filter((file) => !file.includes('.min.')).map((file) => `standalone/lang/${file}`),
    'game-widgets-wordpress.zip',
    'hugo/game-widget.html',
  ];
}

/** The element that src/site/assets.ts reads. */
async function embeddedAssets(dist) {
  const files = {};
  for (const path of await assetPaths(dist)) files[path] = await readFile(`${dist}/${path}`);
  const zip = zipSync(files, { level: 9, mtime: new Date(2020, 0, 1, 12) });
  return `<script type="text/plain" id="dist">${Buffer.from(zip).toString('base64')}</script>`;
}

/** Only these two things can derail a script that is written into a page. */
const escapeScript = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3c');

/** It needs the standalone scripts, the plugin and the shortcode built. */
export async function buildBuilderFile(dist) {
  const { output } = await buildPage({
    write: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  });
  const named = (ending) => output.find(({ fileName }) => fileName.endsWith(ending));
  const icon = (await readFile('src/site/icon.svg')).toString('base64');
  const assets = await embeddedAssets(dist);
  const script = `<script type="module">${escapeScript(named('.js').code)}</script>`;
  // As functions, the replacements are taken as they are, whatever `$` they hold.
  const page = named('.html')
    .source.replace(/<script type="module"[^>]*><\/script>/, '')
    .replace(/<link rel="icon"[^>]*>/, `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${named('.css').source}</style>`)
    .replace('</body>', () => `${assets}\n${script}\n</body>`);
  await writeFile(`${dist}/builder.html`, page);
}
