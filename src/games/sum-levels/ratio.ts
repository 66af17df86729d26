// Exact arithmetic on fractions of whole numbers.
import { isProduct, partsOf, type Operation, type Term } from './terms.js';

/** The denominator is above 0. Whatever this file calculates is in lowest terms. */
export type Ratio = readonly [top: number, bottom: number];

/** No result may have a numerator or denominator above this, which keeps every step exact. */
export const LARGEST = 1e12;

export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

export function reduce(top: number, bottom: number): Ratio {
  const divisor = gcd(top, bottom) * Math.sign(bottom);
  // Adding 0 turns −0 into 0.
  return [top / divisor + 0, bottom / divisor];
}

/** A term's numerator and denominator as written: 0.50 is 5 tenths, and 2/4 stays 2/4. */
export function writtenRatio(term: Term): Ratio {
  const [whole, decimals = ''] = `${term}`.split('.');
  const [top, bottom = 10 ** decimals.length] = partsOf(whole + decimals);
  return [top, bottom];
}

export const ratioOf = (term: Term): Ratio =>
  Number.isInteger(term) ? [term as number, 1] : reduce(...writtenRatio(term));

export const isEqual = (a: Ratio, b: Ratio): boolean => a[0] === b[0] && a[1] === b[1];

/** Common factors go before anything is multiplied, so that no step outgrows its result. */
export function calculate(operation: Operation, [a, b]: Ratio, [c, d]: Ratio): Ratio {
  if (isProduct(operation)) {
    if (operation === 'divide') [c, d] = [d, c];
    [a, d] = reduce(a, d);
    [c, b] = reduce(c, b);
    return reduce(a * c, b * d);
  }
  const bottom = (b / gcd(b, d)) * d;
  return reduce(a * (bottom / b) + (operation === 'add' ? c : -c) * (bottom / d), bottom);
}

export const evaluate = (operation: Operation, terms: readonly Term[]): Ratio =>
  terms.map(ratioOf).reduce((result, next) => calculate(operation, result, next));

/**
 * A result in the style of the terms that led to it: a fraction if any of them is one, over their
 * denominator if they are added or subtracted and share one, and otherwise a decimal unless that
 * would never end.
 */
export function termLike(operation: Operation, terms: readonly Term[], [top, bottom]: Ratio): Term {
  const [shared, other] = new Set(terms.flatMap((term) => partsOf(term)[1] ?? []));
  if (bottom === 1 || !(shared || LARGEST % bottom)) return top / bottom;
  const scale = !shared || other || shared % bottom || isProduct(operation) ? 1 : shared / bottom;
  return `${top * scale}/${bottom * scale}`;
}
