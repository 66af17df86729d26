import { minifySync } from 'vite';

/** Terser is slower than Vite's own minifier, and makes less. `ecma` is the syntax that it may use. */
export async function minify(code, { isQuick, isModule = false, ecma = 2021 }) {
  if (isQuick) {
    const options = { module: isModule, compress: { target: `es${ecma}` } };
    return minifySync('script.js', code, options).code;
  }
  const terser = await import('terser');
  const options = {
    ecma,
    module: isModule,
    compress: { passes: 3, pure_getters: true },
    format: { comments: false },
  };
  return (await terser.minify(code, options)).code;
}

/** The licences of what a script holds. */
export function noticeFor({ moduleIds }) {
  const hasLit = moduleIds.some((id) => id.includes('/lit-html/lit-html.js'));
  return `/*! game-widgets, MIT.${hasLit ? ' Lit, (c) Google LLC, BSD-3-Clause.' : ''} */`;
}
