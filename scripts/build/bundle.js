import { resolve } from 'node:path';
import { build, normalizePath } from 'vite';
import { leanLit } from './lean-lit.js';
import { BROWSERS, CSS_OPTIONS } from './styles.js';
import { templates } from './templates.js';

/** The id of an entry module. */
export const entryId = (name) => normalizePath(resolve(`${name}.entry.js`));

/** A plugin that serves modules, given as text, from the project's root. */
const virtual = (modules) => {
  const byPath = new Map(Object.entries(modules).map(([name, code]) => [resolve(name), code]));
  return {
    name: 'virtual',
    enforce: 'pre',
    resolveId: (id) => (byPath.has(resolve(id)) ? resolve(id) : null),
    load: (id) => byPath.get(resolve(id)),
  };
};

/** Bundles entry modules, given as `{ name: code }`, into chunks that are not yet minified. */
export async function bundle(entries, options = {}) {
  const { format = 'es', target = 'es2022', plugins = [], rolldownOptions = {} } = options;
  const modules = Object.entries(entries).map(([name, code]) => [`${name}.entry.js`, code]);
  const entry = Object.fromEntries(Object.keys(entries).map((name) => [name, `${name}.entry.js`]));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    css: { transformer: 'lightningcss', lightningcss: CSS_OPTIONS },
    plugins: [
      virtual(Object.fromEntries(modules)),
      ...plugins,
      leanLit(),
      templates({ isLean: true }),
    ],
    build: {
      write: false,
      minify: false,
      cssMinify: true,
      target,
      cssTarget: BROWSERS,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: {
        ...rolldownOptions,
        output: { ...rolldownOptions.output, generatedCode: { symbols: false } },
      },
    },
  });
  return output;
}
