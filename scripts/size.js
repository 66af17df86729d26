// Fails when a standalone script has grown past its limit in size-limits.json.
import { readFileSync } from 'node:fs';
import { gzippedSize, SCRIPTS } from './lib/size.js';

const limits = JSON.parse(readFileSync('size-limits.json', 'utf8'));

for (const script of new Set([...SCRIPTS, ...Object.keys(limits)])) {
  const size = gzippedSize(script);
  const limit = limits[script] ?? 0;
  const verdict = size > limit ? `${size - limit} OVER` : `${limit - size} under`;
  console.log(`${script.padEnd(16)} ${size} bytes gzipped, ${verdict} its limit of ${limit}`);
  if (size > limit) process.exitCode = 1;
}
