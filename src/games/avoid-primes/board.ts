import { range } from '../../kit/rules.js';

export const START = 0;
export const GOAL = 100;
/** A die shows 0 to 6. */
export const FACES = range(7);

export const OPERATORS = ['sum', 'subtract', 'multiply', 'divide'] as const;
export type Operator = (typeof OPERATORS)[number];

export type Dice = readonly [first: number, second: number];

/** Why a pawn goes back to the start by its own move. */
export type Mishap = 'undefined' | 'below' | 'above' | 'prime';

/** Enough to find every prime up to 120. */
export const SMALL_PRIMES = [2, 3, 5, 7];

/** The smallest factor of a square that is neither 1 nor itself, if it has one. */
export const smallFactor = (square: number): number | undefined =>
  SMALL_PRIMES.find((p) => p < square && square % p === 0);

/** Whether a square of the board is prime. 1 is not. */
export const isPrime = (square: number): boolean => square > 1 && !smallFactor(square);

/** Division is whole, and by zero it has no result. */
export function calculate([first, second]: Dice, operator: Operator): number | null {
  if (operator === 'sum') return first + second;
  if (operator === 'subtract') return first - second;
  if (operator === 'multiply') return first * second;
  return second ? Math.floor(first / second) : null;
}

export function mishap(from: number, steps: number | null): Mishap | undefined {
  if (steps === null) return 'undefined';
  const to = from + steps;
  if (to < 1) return 'below';
  if (to > GOAL) return 'above';
  return isPrime(to) ? 'prime' : undefined;
}

/** Where a pawn ends up. Every forbidden square sends it back to the start. */
export const landing = (from: number, steps: number | null): number =>
  mishap(from, steps) ? START : from + steps!;

/** Where the other pawn is left once the mover has landed. */
export const afterCapture = (other: number, landed: number): number =>
  other === landed ? START : other;

/** Whether two pawns can stand on these squares. Only the start holds both. */
export const canStand = (green: number, red: number): boolean =>
  !isPrime(green) && !isPrime(red) && (green !== red || green === START);
