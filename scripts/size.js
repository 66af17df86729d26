// Fails when a download has grown by more than 3% over its size in sizes.json, and names those that
// miss their ceilings. `npm run size -- --record` writes the present sizes there, for the same commit.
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

function faultOf({ name, bytes }) {
  if (!(name in recorded)) return `is not in ${FILE}`;
  if (bytes > recorded[name] * (1 + ALLOWED_GROWTH)) return `has grown from ${recorded[name]}`;
  return undefined;
}

for (const download of downloads) {
  const fault = faultOf(download);
  const { name, bytes, ceiling = Infinity } = download;
  const remarks = [
    bytes > ceiling && `misses its ceiling of ${ceiling}`,
    fault && `FAILS: it ${fault}`,
  ];
  console.log(name.padEnd(34), [`${bytes} bytes gzipped`, ...remarks].filter(Boolean).join(', '));
  if (fault) process.exitCode = 1;
}
