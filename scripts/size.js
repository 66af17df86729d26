// Fails when a download has grown past its budget in size-limits.json. A download that is listed
// there as `missed` is known to be over, and fails only past the ceiling given for it.
// With `--modules [chunk…]` it says instead what each module weighs, and needs no build.
import { LIMITS, measureDownloads } from './size/downloads.js';
import { printWeights } from './size/weights.js';

/** Returns what to say of a download, and whether it passes. */
function judge(bytes, budget, ceiling) {
  if (bytes <= budget) {
    const verdict = `${budget - bytes} under its budget of ${budget}`;
    return ceiling ? [`${verdict}: TAKE IT OUT of "missed"`, false] : [verdict, true];
  }
  const verdict = `MISSES its budget of ${budget} by ${bytes - budget}`;
  if (!ceiling) return [verdict, false];
  return [
    `${verdict}, ${bytes > ceiling ? 'and is PAST' : 'within'} its ceiling of ${ceiling}`,
    bytes <= ceiling,
  ];
}

const [option, ...chunks] = process.argv.slice(2);

if (option === '--modules') {
  await printWeights(chunks);
} else {
  for (const [name, bytes, budget] of await measureDownloads()) {
    const [verdict, passes] = judge(bytes, budget, LIMITS.missed[name]);
    console.log(`${name.padEnd(32)} ${bytes} bytes gzipped, ${verdict}`);
    if (!passes) process.exitCode = 1;
  }
}
