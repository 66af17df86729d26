// Fails when a download has grown past its limit in size-limits.json.
// With `--modules [chunk…]` it says instead what each module weighs, and needs no build.
import { measureDownloads } from './size/downloads.js';
import { printWeights } from './size/weights.js';

const [option, ...chunks] = process.argv.slice(2);

if (option === '--modules') {
  await printWeights(chunks);
} else {
  for (const [name, bytes, limit] of await measureDownloads()) {
    const verdict = bytes > limit ? `${bytes - limit} OVER` : `${limit - bytes} under`;
    console.log(`${name.padEnd(32)} ${bytes} bytes gzipped, ${verdict} its limit of ${limit}`);
    if (bytes > limit) process.exitCode = 1;
  }
}
