// dist/auto: the loader, and the ES modules that it fetches.
import { rmSync } from 'node:fs';
import { keyed } from '../lib/keyed.js';
import { hasTexts, scopeOf, TRANSLATED } from '../lib/languages.js';
import { classNameOf, ELEMENTS, folderOf, TAGS } from '../lib/tags.js';
import { bundle, NOTICE } from './bundle.js';
import { write, writeTwins } from './files.js';
import { PLAYER_SCOPES } from './languages.js';

const FOLDER = 'dist/auto';
const FILE_NAME = '[name].[hash].min.js';

/** The first browsers with `import()` can read the loader, and so say that they are too old. */
const LOADER_SYNTAX = ['chrome63', 'firefox67', 'safari11.1'];

const scopesIn = (lang) => PLAYER_SCOPES.filter((scope) => hasTexts(lang, scope));
const defaultExport = (name, file) => `export { ${name} as default } from './src/${file}.ts';`;

/** The entries and the lazy modules from which plain imports lead to this module. */
function rootsOf(id, graph) {
  const above = new Set([id]);
  for (const module of above) graph.getModuleInfo(module).importers.forEach((it) => above.add(it));
  return [...above]
    .map((module) => graph.getModuleInfo(module))
    .filter(({ isEntry, dynamicImporters }) => isEntry || dynamicImporters.length);
}

/**
 * Every game needs Lit and the kit, so they travel as one file. A game is another, with whatever its
 * lazy files have in common, since a file that only they import would cost one more round trip.
 */
function chunkOf(id, graph) {
  if (/\/src\/kit\/|\/node_modules\/@?lit/.test(id)) return 'shared';
  const tag = TAGS.find((tag) => id.includes(`/games/${tag}/`) || id.endsWith(`/${tag}.entry.js`));
  if (!tag) return null;
  const roots = rootsOf(id, graph);
  return roots.length > 1 || roots[0].isEntry ? tag : null;
}

function entries() {
  const all = {
    placeholders: defaultExport('upgradePlaceholders', 'runtime/standalone/placeholders'),
  };
  for (const tag of ELEMENTS)
    all[scopeOf(tag)] = defaultExport(classNameOf(tag), `${folderOf(tag)}/element`);
  for (const lang of TRANSLATED)
    for (const scope of scopesIn(lang).filter((scope) => scope !== 'runtime'))
      all[`${scope}-${lang}`] = defaultExport('player', `locales/${lang}/${scope}`);
  return all;
}

/** What src/runtime/loader/loader.ts calls `Contents`. */
function contentsOf(chunks) {
  const fileOf = (entry) => chunks.find(({ name, isEntry }) => isEntry && name === entry)?.fileName;
  const withImports = (entry) => {
    // A set's loop also visits what is added on the way.
    const files = new Set([fileOf(entry)]);
    for (const file of files)
      chunks.find(({ fileName }) => fileName === file).imports.forEach((to) => files.add(to));
    return [...files];
  };
  return {
    elements: keyed(ELEMENTS, (tag) => ({ scope: scopeOf(tag), files: withImports(scopeOf(tag)) })),
    texts: keyed(TRANSLATED, (lang) =>
      keyed(scopesIn(lang), (scope) => fileOf(`${scope}-${lang}`)),
    ),
    placeholders: withImports('placeholders'),
  };
}

export async function buildLoader() {
  const chunks = await bundle(entries(), {
    preserveEntrySignatures: 'allow-extension',
    output: {
      entryFileNames: FILE_NAME,
      chunkFileNames: FILE_NAME,
      hashCharacters: 'hex',
      codeSplitting: {
        groups: [{ name: chunkOf, debugName: 'files', includeDependenciesRecursively: false }],
      },
    },
  });
  const entry = `import { startLoader } from './src/runtime/loader/loader.ts';
    startLoader(${JSON.stringify(contentsOf(chunks))});`;
  const [loader] = await bundle({ loader: entry }, { target: LOADER_SYNTAX });

  rmSync(FOLDER, { recursive: true, force: true });
  writeTwins(`${FOLDER}/loader.js`, NOTICE + loader.code);
  for (const { fileName, code } of chunks) write(`${FOLDER}/${fileName}`, code);
}
