// The number facts: each sum and product of two whole numbers up to 12.
import { range } from '../../../kit/rules.js';
import { anAnswer, termsOn, type Round } from '../round.js';
import type { Settings } from '../settings.js';
import { isProduct, OPERATIONS, toNumber, type Operation } from '../terms.js';

/** The times tables go this far. */
export const LARGEST_FACT = 12;
const SIDE = LARGEST_FACT + 1;

export type FactSign = '×' | '+';

/** One way to ask a fact. For 7 and 8 that is 7 + 8, 15 − 8, 7 × 8 or 56 ÷ 8. */
export interface Drill {
  operation: Operation;
  first: number;
  second: number;
}

export const signOf = (operation: string): FactSign => (isProduct(operation) ? '×' : '+');

/** Such as `7×8`, with the smaller number first. */
export const nameFact = (sign: FactSign, a: number, b: number): string =>
  `${Math.min(a, b)}${sign}${Math.max(a, b)}`;

/** Knowledge is stored in this order, so only ever append. */
export const FACTS: readonly string[] = (['×', '+'] as const).flatMap((sign) =>
  range(SIDE).flatMap((larger) => range(larger + 1).map((other) => nameFact(sign, other, larger))),
);

export const factOf = ({ operation, first, second }: Drill): string =>
  nameFact(signOf(operation), first, second);

/** The two numbers that the pupil is shown. */
export function termsOf({ operation, first, second }: Drill): number[] {
  const shown = { add: first, subtract: first + second, multiply: first, divide: first * second };
  return [shown[operation], second];
}

export const packDrill = ({ operation, first, second }: Drill): number =>
  (OPERATIONS.indexOf(operation) * SIDE + first) * SIDE + second;

export const readDrill = (packed: number): Drill => ({
  operation: OPERATIONS[Math.floor(packed / SIDE ** 2)]!,
  first: Math.floor(packed / SIDE) % SIDE,
  second: packed % SIDE,
});

/** The fact that a round asks, if it asks one. */
export function factIn(round: Round): string | undefined {
  if (round.levels.length > 2) return undefined;
  const { operation, target } = round;
  const [shown, second] = termsOn(round, anAnswer(round));
  const isInverse = operation === 'subtract' || operation === 'divide';
  const parts = [isInverse ? target : shown!, second!];
  const name = nameFact(signOf(operation), toNumber(parts[0]!), toNumber(parts[1]!));
  return parts.every(Number.isInteger) && FACTS.includes(name) ? name : undefined;
}

/** Every drill that an adaptive game with these settings may ask. */
export function drillsFor({ operation: asked, tables, min, max }: Settings): Drill[] {
  const numbers = range(max - min + 1).map((i) => min + i);
  return (asked === 'mixed' ? OPERATIONS : [asked]).flatMap((operation) => {
    const seconds = (isProduct(operation) && tables) || numbers;
    const drills = numbers.flatMap((first) =>
      seconds.map((second) => ({ operation, first, second })),
    );
    if (operation === 'divide') return drills.filter(({ second }) => second);
    if (seconds === numbers) return drills;
    // A table's own number stands on either side.
    return drills.flatMap((drill) => [
      drill,
      { operation, first: drill.second, second: drill.first },
    ]);
  });
}
