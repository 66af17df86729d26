// Which of the lazy rules some attributes will use. They may be as written, and not yet checked, so
// whatever is not plainly simple asks for everything.
import type { AnySettings, Lazy } from '../../kit/rules.js';
import { lazyPatterns, lazyReader, lazyVariants } from './lazy.js';
import { bareLines, readingInSlices } from './puzzle-text.js';

const isAbsentOr = (given: unknown, ...plain: (string | number)[]): boolean =>
  given === undefined ||
  given === null ||
  ['', ...plain].some((value) => given === value || given === `${value}`);

/** Whether they deal a classic 9 × 9 that singles alone can finish. */
export const isEasyClassic = ({ variant, size, difficulty, puzzle }: AnySettings): boolean =>
  isAbsentOr(puzzle) &&
  isAbsentOr(variant, 'classic') &&
  isAbsentOr(size, 9) &&
  isAbsentOr(difficulty, 'easy');

const isBasic = ({ variant, size, puzzle }: AnySettings): boolean =>
  isAbsentOr(variant, 'classic') &&
  isAbsentOr(size, 4, 6, 9) &&
  (isAbsentOr(puzzle) || (typeof puzzle === 'string' && !!bareLines(puzzle)));

export function needs(attributes: AnySettings): Lazy[] {
  // Storage may hold a game of any kind, and another tab may put one there at any time.
  if (!isBasic(attributes) || attributes['storage-key'])
    return [lazyReader, lazyPatterns, lazyVariants, ...readingInSlices(attributes.puzzle)];
  return isEasyClassic(attributes) ? [] : [lazyPatterns];
}
