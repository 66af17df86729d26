import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file, and any folders that it needs. */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Writes a script under both its names. WordPress's optimisers leave a `.min.js` file alone. */
export function writeTwins(path, code) {
  write(path, code);
  write(path.replace(/\.js$/, '.min.js'), code);
}
