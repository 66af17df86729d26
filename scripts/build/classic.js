import { minifySync } from 'vite';
import { bundle } from './bundle.js';

/**
 * The byte-order mark makes a browser read the texts as UTF-8, whatever the page or server says. In
 * the middle of a joined file it is only white space. The semicolon ends whatever came before.
 */
const START = '\ufeff;';

async function minify(code, isQuick) {
  if (isQuick) return minifySync('script.js', code, { compress: { target: 'es2022' } }).code;
  const terser = await import('terser');
  const options = {
    ecma: 2022,
    compress: { passes: 3, pure_getters: true },
    format: { comments: false },
  };
  return (await terser.minify(code, options)).code;
}

/** One classic script, from the text of an entry module at the project's root. */
export async function classicScript(entry, { isQuick }) {
  const [{ code, moduleIds }] = await bundle({ script: entry }, { format: 'iife' });
  const hasLit = moduleIds.some((id) => id.includes('/lit-html/'));
  const notice = `game-widgets, MIT.${hasLit ? ' Lit, (c) Google LLC, BSD-3-Clause.' : ''}`;
  return `${START}/*! ${notice} */${await minify(code, isQuick)}`;
}
