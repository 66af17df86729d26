import { resolve } from 'node:path';
import { minify } from 'terser';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';

const ENTRY = resolve('entry.js');

/** One classic script, minified, from the text of an entry module at the project's root. */
export async function bundle(entryCode) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (resolve(id) === ENTRY ? ENTRY : null),
    load: (id) => (id === ENTRY ? entryCode : null),
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    // Vite would go by NODE_ENV, and Lit's development build is larger and logs warnings.
    resolve: { conditions: ['browser', 'production'] },
    plugins: [entry, minifyTemplates()],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry: ENTRY, formats: ['iife'], name: 'unused' },
    },
  });
  const { code } = await minify(output[0].code, {
    ecma: 2022,
    compress: { passes: 3, pure_getters: true },
    format: { comments: false },
  });
  return code;
}
