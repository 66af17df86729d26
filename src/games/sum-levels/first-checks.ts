// What a round's first check was, as one whole number: twice the path's place among all paths,
// counted from 1, plus 1 if it was right. With no path, it says only whether it was right.
import { ensure } from '../../kit/rules.js';
import type { Path, Round } from './round.js';

export const WRONG_SOMEHOW = 0;
export const RIGHT_SOMEHOW = 1;

export const wasRight = (check: number): boolean => check % 2 === 1;

export const checkOf = ({ levels }: Round, path: Path, isRight: boolean): number =>
  2 * (1 + path.reduce((place, index) => place * levels[0]!.length + index, 0)) + +isRight;

/** Throws a problem if the round has no such path. */
export function pathOf({ levels }: Round, check: number): Path | undefined {
  const place = Math.floor(check / 2) - 1;
  const width = levels[0]!.length;
  ensure(place < width ** levels.length);
  if (place < 0) return undefined;
  return levels.map((_, level) => Math.floor(place / width ** (levels.length - 1 - level)) % width);
}
