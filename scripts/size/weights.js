// What each module adds to a script, for finding where the bytes are.
import { relative } from 'node:path';
import { minifySync } from 'vite';
import { bundleChunks } from '../build/auto.js';
import { gzipped } from './downloads.js';

/** The bytes that leaving each module out would save, before the build shortens names. */
function weigh({ modules }) {
  const ids = Object.keys(modules);
  const codes = ids.map((id) => minifySync('module.js', modules[id].code ?? '').code);
  const whole = gzipped(codes.join(''));
  return ids.map((id, i) => [relative('.', id), whole - gzipped(codes.toSpliced(i, 1).join(''))]);
}

/** Prints the modules of the loader's chunks whose names hold one of these words, or of them all. */
export async function printWeights(words) {
  for (const chunk of await bundleChunks()) {
    if (words.length && !words.some((word) => chunk.name.includes(word))) continue;
    console.log(`\n${chunk.name}`);
    for (const [path, bytes] of weigh(chunk).sort(([, a], [, b]) => b - a))
      if (bytes > 0) console.log(`${String(bytes).padStart(7)}  ${path}`);
  }
}
