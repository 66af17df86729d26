import { resolve } from 'node:path';
import { build } from 'vite';
import { BROWSERS, CSS_OPTIONS } from './styles.js';
import { templates } from './templates.js';

export const NOTICE = '/*! game-widgets, MIT. Includes Lit, BSD-3-Clause, (c) Google LLC. */';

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

/** Vite's library build of these entries, each a file's path by its name. It returns the chunks. */
export async function buildLibrary(entry, options) {
  const { format = 'es', target = 'es2022', plugins = [], output, ...rolldownOptions } = options;
  const [result] = await build({
    configFile: false,
    logLevel: 'warn',
    // Vite would go by NODE_ENV, and Lit's development build is larger and logs warnings.
    resolve: { conditions: ['browser', 'production'] },
    css: { transformer: 'lightningcss', lightningcss: CSS_OPTIONS },
    plugins: [...plugins, templates()],
    build: {
      write: false,
      minify: false,
      cssMinify: true,
      target,
      cssTarget: BROWSERS,
      lib: { entry, formats: [format], name: 'unused' },
      rolldownOptions: { ...rolldownOptions, output },
    },
  });
  return result.output;
}

/** Bundles and minifies entry modules, given as `{ name: code }`. */
export function bundle(entries, { output, ...options } = {}) {
  const named = Object.entries(entries).map(([name, code]) => [name, `${name}.entry.js`, code]);
  return buildLibrary(Object.fromEntries(named), {
    ...options,
    plugins: [virtual(Object.fromEntries(named.map(([, id, code]) => [id, code])))],
    output: { minify: true, comments: false, ...output },
  });
}

/**
 * One function that calls itself. The byte-order mark makes a browser read it as UTF-8, whatever
 * the server says. In a joined file it is white space, and the semicolon ends what came before.
 */
export async function classicScript(entry) {
  const [{ code }] = await bundle({ script: entry }, { format: 'iife' });
  return `\ufeff;${NOTICE}${code}`;
}
