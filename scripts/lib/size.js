import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { TAGS } from './tags.js';

/** The standalone scripts that a page embeds. */
export const SCRIPTS = [...TAGS, 'game-widgets'].map((name) => `${name}.js`);

/** Bytes on the wire from a server that compresses as well as gzip can. */
export const gzippedSize = (script) =>
  gzipSync(readFileSync(`dist/standalone/${script}`), { level: 9 }).length;
