// What a seed deals is public, so nothing in this file may ever draw differently.
import { range, type Random } from '../../kit/rules.js';
import { members } from './bits.js';
import { shapeOf, type Grid, type Size } from './grid.js';

/** 0 to count − 1 in random order. */
export function shuffled(count: number, random: Random): number[] {
  const left = range(count);
  return range(count).map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** A full classic grid up to 9 × 9, by backtracking over the digits in random order. */
export function randomSolution(size: Size, random: Random): Grid {
  const { peers } = shapeOf(size);
  const grid = peers.map(() => 0);
  function fillFrom(cell: number): boolean {
    if (cell === grid.length) return true;
    let open = (2 << size) - 2;
    for (const peer of peers[cell]!) open &= ~(1 << grid[peer]!);
    while (open) {
      const digit = (grid[cell] = random.pick(members(open)));
      if (fillFrom(cell + 1)) return true;
      open ^= 1 << digit;
    }
    grid[cell] = 0;
    return false;
  }
  fillFrom(0);
  return grid;
}
