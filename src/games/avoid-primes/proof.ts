// Under `prove`: which square to ask about, and what counts as a proof.
import { hash, Random, range, sum } from '../../kit/rules.js';
import { calculate, GOAL, isPrime, OPERATORS, smallFactor, type Dice } from './board.js';
import type { Position } from './position.js';

/** The answer that calls a square prime. */
export const NO_FACTOR = 0;
/** Stands for any answer that is no square of the board. */
export const ANY_OTHER_FACTOR = GOAL + 1;
export const FIRST_ASKED = 2;
/** A square that was missed comes back, but not while its answer is fresh in the mind. */
export const RECENT_QUESTIONS = 4;

const ASKABLE = range(GOAL + 1).slice(FIRST_ASKED);

export const isProof = (square: number, factor: number): boolean =>
  factor === NO_FACTOR ? isPrime(square) : factor > 1 && factor < square && square % factor === 0;

/** A right answer about a square. */
export const proofOf = (square: number): number => smallFactor(square) ?? NO_FACTOR;

/** Whether its last digit tells all. */
export const isObvious = (square: number): boolean => square % 2 === 0 || square % 5 === 0;

/**
 * Primes, and squares such as 51 and 91 that only look prime, come about equally often. Neither
 * "prime" nor any one factor is then a good guess. These weights are part of what a seed deals.
 */
function weightOfKind(square: number): number {
  if (isObvious(square)) return 1;
  if (isPrime(square)) return 17;
  // Only 49, 77 and 91 need the test for 7, so each of them comes more often.
  return square % 3 === 0 ? 26 : 52;
}

/** Best is a square that this roll can reach, and next one that the pawn may soon meet. */
function weightOfPlace(square: number, from: number, landings: readonly number[]): number {
  if (landings.includes(square)) return 500;
  return square > from - 8 && square <= from + 28 ? 10 : 1;
}

const landingsOf = (from: number, dice: Dice): number[] =>
  OPERATORS.map((operator) => from + (calculate(dice, operator) ?? NaN));

/** The square to ask about after a roll, or `null` once all are proved. It leaves the dice alone. */
export function chooseQuestion(position: Position, isScripted: boolean): number | null {
  const { positions, turn, dice, cup, proved, recent } = position;
  const unproved = ASKABLE.filter((square) => !proved.includes(square));
  const rested = unproved.filter((square) => !recent.includes(square));
  if (!rested.length) return unproved[0] ?? null;
  const from = positions[turn];
  const landings = landingsOf(from, dice!);

  // An author who writes the rolls can set the questions by them.
  const reached = rested.filter((square) => landings.includes(square) && !isObvious(square));
  if (isScripted && reached.length) return reached.at(-1)!;

  const weights = rested.map(
    (square) => weightOfKind(square) * weightOfPlace(square, from, landings),
  );
  let drawn = new Random(hash(`question ${cup.join()}`)).below(sum(weights));
  return rested.find((_, i) => (drawn -= weights[i]!) < 0)!;
}
