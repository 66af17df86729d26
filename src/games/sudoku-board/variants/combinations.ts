// Sets of different digits with a given sum.
import { members } from '../bits.js';
import type { Size } from '../grid.js';
import type { Cage } from '../puzzle.js';

const known = new Map<number, number[]>();

/** Every set of `count` different digits from `from` to `size` that add up to `sum`, in order. */
export function setsWithSum(size: Size, count: number, sum: number, from = 1): number[] {
  if (count < 1 || sum < 1 || sum > count * size) return count || sum ? [] : [0];
  const key = (sum << 15) | (count << 10) | (size << 5) | from;
  let sets = known.get(key);
  if (!sets) {
    known.set(key, (sets = []));
    for (let digit = from; digit <= size; digit++) {
      for (const rest of setsWithSum(size, count - 1, sum - digit, digit + 1))
        sets.push(rest | (1 << digit));
    }
  }
  return sets;
}

/** The sets of digits that make a cage's sum and include those that the grid has put in it. */
export function cageCombinations(cage: Cage, size: Size, grid: readonly number[] = []): number[][] {
  const placed = cage.cells.reduce((set, cell) => set | (1 << (grid[cell] ?? 0)), 0) & ~1;
  return setsWithSum(size, cage.cells.length, cage.sum)
    .filter((set) => !(placed & ~set))
    .map(members);
}
