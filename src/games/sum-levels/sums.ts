export type Levels = readonly (readonly number[])[];

/** Far past anything that a game deals, and still quick. */
const MAX_SPREAD = 1_000_000;

/**
 * How many ways there are to make each sum, from the lowest up. Counting level by level avoids
 * listing the paths, of which eight levels of eight have 16 million.
 */
function countWays(levels: Levels): [lowest: number, ways: Float64Array] {
  let lowest = 0;
  let ways = Float64Array.of(1);
  for (const level of levels) {
    const least = Math.min(...level);
    const spread = ways.length + Math.max(...level) - least;
    if (!level.length || !level.every(Number.isInteger) || spread > MAX_SPREAD) {
      throw new RangeError(`Levels need whole numbers whose sums span at most ${MAX_SPREAD}.`);
    }
    const next = new Float64Array(spread);
    for (const number of level) {
      for (let i = 0; i < ways.length; i++) next[i + number - least]! += ways[i]!;
    }
    lowest += least;
    ways = next;
  }
  return [lowest, ways];
}

export function waysToMake(target: number, levels: Levels): number {
  const [lowest, ways] = countWays(levels);
  return ways[target - lowest] ?? 0;
}

/** The distinct sums of one number from each level, ascending. */
export function possibleSums(levels: Levels): number[] {
  const [lowest, ways] = countWays(levels);
  const sums = [];
  for (let i = 0; i < ways.length; i++) if (ways[i]) sums.push(lowest + i);
  return sums;
}
