import { minifySync } from 'vite';
import { gatherTexts } from './gather.js';

/**
 * Terser finds more to leave out than Vite's own minifier, which then picks names that gzip better.
 * @param ecma - The year of the newest syntax that they may bring in.
 */
export async function minify(code, { isQuick, isModule = false, ecma = 2021 }) {
  const quickly = (code) =>
    minifySync('script.js', code, { module: isModule, compress: { target: `es${ecma}` } }).code;
  if (isQuick) return quickly(code);
  const terser = await import('terser');
  const compress = { passes: 2, pure_getters: true };
  const compressed = await terser.minify(code, { ecma, module: isModule, compress });
  return gatherTexts(quickly(compressed.code), isModule);
}

export const NOTICE = '/*! game-widgets, MIT. */';
