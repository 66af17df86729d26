// Builds everything that the package ships into dist/, and custom-elements.json.
//
// Given the names of some outputs, as in `node scripts/build.js modules sum-levels`, it makes only
// those, and checks no types. `quick` names them all.
import { rmSync, writeFileSync } from 'node:fs';
import { buildShortcode } from './build/hugo.js';
import { buildLoader } from './build/loader.js';
import { buildModules, buildTypes } from './build/modules.js';
import { buildElements, buildLanguages, buildPages } from './build/standalone.js';
import { buildPlugin } from './build/wordpress.js';
import { giveUp } from './lib/browser.js';
import { ELEMENTS } from './lib/tags.js';

const SCRIPTS = [...ELEMENTS, 'game-widgets'];

/** In the order of building, for the last few are made from the others. */
const OUTPUTS = {
  modules: buildModules,
  manifest: async () => (await import('./build/manifest.js')).writeManifest(),
  ...Object.fromEntries(SCRIPTS.map((name) => [name, () => buildElements(name)])),
  lang: buildLanguages,
  pages: buildPages,
  auto: buildLoader,
  wordpress: buildPlugin,
  hugo: buildShortcode,
  builder: async () => (await import('./build/builder-file.js')).buildBuilderFile('dist'),
};

const GROUPS = {
  games: SCRIPTS,
  scripts: [...SCRIPTS, 'lang', 'pages', 'auto'],
  hosts: ['modules', 'lang', 'pages'],
  quick: Object.keys(OUTPUTS),
};

const names = process.argv.slice(2);
const wanted = names.flatMap((name) => GROUPS[name] ?? name);
const unknown = wanted.find((name) => !Object.hasOwn(OUTPUTS, name));
if (unknown) {
  const known = Object.keys({ ...OUTPUTS, ...GROUPS }).join(', ');
  giveUp(`There is no output named "${unknown}". Use any of ${known}.`);
}
const isFull = !wanted.length;

// The output of a source file that has since been deleted must not be shipped.
rmSync(isFull ? 'dist' : 'dist/.built', { recursive: true, force: true });

// The types are checked in a process of their own meanwhile.
const typesChecked = isFull && buildTypes();
for (const [name, build] of Object.entries(OUTPUTS))
  if (isFull || wanted.includes(name)) await build();
await typesChecked;

// This tells ensure-built.js when a full build last ran to its end.
if (isFull) writeFileSync('dist/.built', '');
