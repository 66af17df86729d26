// Fails when a download has grown by more than 3% over its size in sizes.json, or is past its
// ceiling. `npm run size -- --record` writes the present sizes there, to go in the same commit.
import { readFileSync, writeFileSync } from 'node:fs';
import { measureDownloads } from './lib/downloads.js';

const FILE = 'sizes.json';
const ALLOWED_GROWTH = 0.03;

const downloads = await measureDownloads();
if (process.argv.includes('--record')) {
  const sizes = Object.fromEntries(downloads.map(({ name, bytes }) => [name, bytes]));
  writeFileSync(FILE, `${JSON.stringify(sizes, null, 2)}\n`);
}
const recorded = JSON.parse(readFileSync(FILE, 'utf8'));

function faultOf({ name, bytes, ceiling = Infinity }) {
  if (bytes > ceiling) return `is past its ceiling of ${ceiling}`;
  if (!(name in recorded)) return `is not in ${FILE}`;
  if (bytes > recorded[name] * (1 + ALLOWED_GROWTH)) return `has grown from ${recorded[name]}`;
  return undefined;
}

for (const download of downloads) {
  const fault = faultOf(download);
  console.log(
    `${download.name.padEnd(28)} ${download.bytes} bytes gzipped ${fault ? `FAILS: it ${fault}` : ''}`.trimEnd(),
  );
  if (fault) process.exitCode = 1;
}
