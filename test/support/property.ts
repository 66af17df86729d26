import fc from 'fast-check';

/** Checks a property on the same cases every time. */
export const holds = (arbitraries, check, numRuns = 60) =>
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 2026, numRuns },
  );

export const seeds = fc.nat().map(String);

/** Pearson's statistic for counts that should all be equal. */
export function chiSquared(counts) {
  const mean = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((total, count) => total + (count - mean) ** 2 / mean, 0);
}
