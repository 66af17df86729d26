// Words that both hints and variants need.
import type { Localize, Phrase } from '../../../kit/index.js';
import type { Shape } from '../grid.js';
import { messages } from '../messages.js';

export function unitName(unit: number, { size, isJigsaw }: Shape): Phrase {
  const kinds = [
    messages.row,
    messages.column,
    isJigsaw ? messages.region : messages.box,
    unit % size ? messages.rising : messages.falling,
  ];
  return [kinds[Math.floor(unit / size)]!, { number: (unit % size) + 1 }];
}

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
