// dist/auto: the loader, and the chunks that it fetches.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { keyed } from '../lib/keyed.js';
import { LANGS, LOCALE_FOLDERS, scopeOf } from '../lib/languages.js';
import { ELEMENTS } from '../lib/tags.js';
import { bundle, entryId } from './bundle.js';
import { splitting } from './chunking.js';
import { importsOf, placeholdersEntry } from './entries.js';
import { asFactory, withImports } from './factories.js';
import { write, writeTwins } from './files.js';
import { lateTexts } from './late-texts.js';
import { minify, NOTICE } from './minify.js';
import { lazyParts, partsNeededByAttributes } from './parts.js';
import { shorten } from './rename.js';
import { tableOf, wordingsOf } from './texts.js';

const FOLDER = 'dist/auto';
const TRANSLATED = LANGS.filter((lang) => lang !== 'en');

/** The first browsers with `import()` can read the loader, and so say that they are too old. */
const LOADER_SYNTAX = ['chrome63', 'firefox67', 'safari11.1'];

/** The loader fetches the one language in use. */
const withoutBuiltInLanguages = {
  name: 'without-built-in-languages',
  enforce: 'pre',
  load: {
    filter: { id: /\/src\/locales\/built-in\.ts$/ },
    handler: () => 'export function addBuiltIn() {}',
  },
};

export function bundleChunks(plugins = []) {
  const entries = Object.fromEntries(ELEMENTS.map((tag) => [scopeOf(tag), importsOf([tag])]));
  const codeSplitting = splitting(keyed(ELEMENTS, (tag) => entryId(scopeOf(tag))));
  return bundle(entries, {
    plugins: [lazyParts(), withoutBuiltInLanguages, ...plugins],
    rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting } },
  });
}

/** The chunks that need no other: each table of texts, and the upgrading of placeholders. */
async function loneFiles() {
  const [placeholders] = await bundle({ placeholders: placeholdersEntry(ELEMENTS) });
  const returning = (table) => `return ${JSON.stringify(table ?? {})};`;
  const bodies = {
    placeholders: placeholders.code + returning({}),
    'too-old': returning(await wordingsOf('tooOld', LANGS)),
  };
  for (const scope of [...ELEMENTS.map(scopeOf), 'shared'])
    for (const lang of TRANSLATED)
      bodies[`${scope}-${lang}`] = returning(await tableOf(LOCALE_FOLDERS[scope], lang));

  const files = {};
  for (const [name, body] of Object.entries(bodies))
    files[name] = await minify(`export default () => {${body}};`, {
      isQuick: true,
      isModule: true,
    });
  return files;
}

/** What src/hosts/auto/loader.ts calls `Contents`. */
async function contentsOf(chunks, version) {
  const chunksFor = (test) => withImports(chunks.find(test), chunks);
  const elements = keyed(ELEMENTS, (tag) => chunksFor(({ name }) => name === scopeOf(tag)));
  const parts = partsNeededByAttributes().map(({ module, attribute, pattern = '', tag }) => {
    const names = chunksFor(({ moduleIds }) => moduleIds.includes(module));
    const missing = names.filter((name) => !(elements[tag] ?? ['shared']).includes(name));
    return [missing, attribute, pattern, ...(tag ? [tag] : [])];
  });
  return {
    version,
    elements,
    parts,
    languages: TRANSLATED,
    notFetched: await wordingsOf('notFetched', LANGS),
  };
}

/** The chunks again, now that it is known which of their modules arrive late. */
async function withLateTexts(chunks, { textUses }) {
  const firsts = chunks.filter(({ isEntry }) => isEntry).flatMap((it) => withImports(it, chunks));
  const idsOf = (isFirst) =>
    chunks.filter(({ name }) => firsts.includes(name) === isFirst).flatMap((it) => it.moduleIds);
  return bundleChunks([await lateTexts(textUses, { early: idsOf(true), late: idsOf(false) })]);
}

export async function buildLoader(options) {
  const plain = await bundleChunks();
  const chunks = options.analysis ? await withLateTexts(plain, options.analysis) : plain;
  const factories = shorten(
    chunks.map((chunk) => asFactory(chunk, chunks)),
    options,
  );
  const files = await loneFiles();
  for (const [i, { name }] of chunks.entries()) {
    if (name in files) throw new Error(`Two chunks are named ${name}.`);
    files[name] = await minify(factories[i], { ...options, isModule: true });
  }
  const version = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);

  const entry = `import { startLoader } from './src/hosts/auto/loader.ts';
    startLoader(${JSON.stringify(await contentsOf(chunks, version))});`;
  const [loader] = await bundle({ loader: entry }, { target: LOADER_SYNTAX });
  const code = await minify(loader.code, { ...options, isModule: true, ecma: 2017 });

  rmSync(FOLDER, { recursive: true, force: true });
  writeTwins(`${FOLDER}/loader.js`, NOTICE + code);
  for (const [name, code] of Object.entries(files))
    write(`${FOLDER}/${name}.${version}.min.js`, code);
}
