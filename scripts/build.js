// Builds everything that the package ships into dist/, and custom-elements.json.
//
// Given the names of some outputs, as in `node scripts/build.js modules sum-levels`, it makes only
// those, and quickly: it checks no types and hardly minifies. `quick` names all but the types.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { buildLoader } from './build/auto.js';
import { buildModules, buildTypes } from './build/modules.js';
import { buildElements, buildLanguages, buildPages } from './build/standalone.js';
import { buildPlugin } from './build/wordpress.js';
import { giveUp } from './lib/browser.js';
import { ELEMENTS } from './lib/tags.js';

const SCRIPTS = [...ELEMENTS, 'game-widgets'];

/** In the order of building, for the last few are made from the others. */
const OUTPUTS = {
  types: buildTypes,
  modules: buildModules,
  manifest: async () => (await import('./build/manifest.js')).writeManifest(),
  ...Object.fromEntries(SCRIPTS.map((name) => [name, (options) => buildElements(name, options)])),
  lang: buildLanguages,
  pages: buildPages,
  auto: buildLoader,
  wordpress: buildPlugin,
  builder: async () =>
    existsSync('scripts/build/builder-file.js') &&
    (await import('./build/builder-file.js')).buildBuilderFile('dist'),
};

const GROUPS = {
  games: SCRIPTS,
  hosts: ['modules', 'lang', 'pages'],
  quick: Object.keys(OUTPUTS).filter((name) => name !== 'types'),
};

const wanted = process.argv.slice(2).flatMap((name) => GROUPS[name] ?? name);
const unknown = wanted.find((name) => !Object.hasOwn(OUTPUTS, name));
if (unknown) {
  const names = Object.keys({ ...OUTPUTS, ...GROUPS }).join(', ');
  giveUp(`There is no output named "${unknown}". Use any of ${names}.`);
}
const isQuick = wanted.length > 0;

// The output of a source file that has since been deleted must not be shipped.
rmSync(isQuick ? 'dist/.built' : 'dist', { recursive: true, force: true });
for (const [name, build] of Object.entries(OUTPUTS))
  if (!isQuick || wanted.includes(name)) await build({ isQuick });
// This tells ensure-built.js when a full build last ran to its end.
if (!isQuick) writeFileSync('dist/.built', '');
