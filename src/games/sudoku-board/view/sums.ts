import type { Localize } from '../../../kit/index.js';

/** No cage of a 9 × 9 has more. One of a larger grid can have hundreds. */
const MOST_LISTED = 12;

/** "1+2+6, 1+3+5". */
export function combinationList(localize: Localize, sets: readonly number[][]): string {
  const sums = sets
    .slice(0, MOST_LISTED)
    .map((set) => set.map((d) => localize.number(d)).join('+'));
  // Each is kept whole and left to right, while the list itself may wrap.
  const listed = sums.map((sum) => localize.leftToRight(sum));
  return [...listed, ...(sets.length > MOST_LISTED ? ['…'] : [])].join(' · ');
}
