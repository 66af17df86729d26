// The rules that an easy classic game can do without. The loader fetches them when they are needed,
// and every other entry imports `whole.ts`, which has them at hand.
import { Lazy, type AnySettings } from '../../kit/rules.js';

/** Reads every puzzle that is not a line of bare digits. */
export const lazyReader = new Lazy(() => import('./parser.js'));
/** The techniques beyond singles. */
export const lazyPatterns = new Lazy(() => import('./techniques/patterns.js'));
/** All the logic that only variants and grids above 9 × 9 need. */
export const lazyVariants = new Lazy(() => import('./variants/index.js'));

/** The line of a classic grid up to 9 × 9. Sixteen digits with one above 4 are a 16 × 16's row. */
export const DIGITS = /^(\d{81}|[0-6]{36}|[0-4]{16})$/;

/** The lines of a text that holds only such grids, which are read without the reader. */
export function bareLines(text: string): string[] | undefined {
  // The reader refuses a text past its size limit, which this stays under.
  const lines = text.length < 1_000_000 ? text.trim().split(/\r?\n/) : undefined;
  return lines?.every((line) => DIGITS.test(line)) ? lines : undefined;
}

const isAbsentOr = (given: unknown, ...plain: (string | number)[]): boolean =>
  !given || plain.some((value) => given === value || given === `${value}`);

export function needs(attributes: AnySettings): Lazy[] {
  const { variant, size, difficulty, puzzle } = attributes;
  const isBasic =
    isAbsentOr(variant, 'classic') &&
    isAbsentOr(size, 4, 6, 9) &&
    (!puzzle || (typeof puzzle === 'string' && !!bareLines(puzzle)));
  // Storage may hold a game of any kind, and another tab may put one there at any time.
  if (!isBasic || attributes['storage-key']) return [lazyReader, lazyPatterns, lazyVariants];
  return !puzzle && isAbsentOr(size, 9) && isAbsentOr(difficulty, 'easy') ? [] : [lazyPatterns];
}
