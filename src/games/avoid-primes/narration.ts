// The game in words, for the status, the review and the gradebook.
import type { Localize, Phrase, Turn } from '../../kit/rules.js';
import { calculate, isPrime, mishap, START, type Dice, type Operator } from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import type { Choice } from './grade.js';
import { messages } from './messages.js';
import { choiceOf, PLAYERS, rival, type Player, type Position } from './position.js';
import { isProof, proofOf } from './proof.js';

export const SIGNS: Record<Operator, string> = {
  sum: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
};

export const nameOf = (player: Player): Phrase => [messages[player]];

export const standing = (localize: Localize, player: Player, square: number): string =>
  localize.text(messages.standing, {
    player: nameOf(player),
    square: square === START ? [messages.start] : square,
  });

export const standings = (localize: Localize, positions: Position['positions']): string =>
  PLAYERS.map((player) => standing(localize, player, positions[player])).join('. ');

/** Numbers and signs that read from left to right in every language. */
export const arithmetic = (localize: Localize, ...terms: (number | string)[]): string =>
  localize.leftToRight(
    terms.map((term) => (typeof term === 'number' ? localize.number(term) : term)).join(' '),
  );

/** "6 × 4". */
export const operation = (localize: Localize, [first, second]: Dice, operator: Operator): string =>
  arithmetic(localize, first, SIGNS[operator], second);

/** What a division leaves over. Any other operation leaves nothing. */
export const remainderOf = ([first, second]: Dice, operator: Operator): number =>
  operator === 'divide' && second ? first % second : 0;

/** "6 × 4 = 24", "3 ÷ 2 = 1 remainder 1" or "4 ÷ 0 = ?". */
export function equation(localize: Localize, dice: Dice, operator: Operator): string {
  const [first, second] = dice;
  const result = calculate(dice, operator) ?? '?';
  const sum = arithmetic(localize, first, SIGNS[operator], second, '=', result);
  const left = remainderOf(dice, operator);
  return left ? localize.text(messages.remainder, { sum, left }) : sum;
}

/** Where a choice leaves the mover, as a clause: "29 is prime", "Red is captured". */
export function outcome(
  localize: Localize,
  player: Player,
  { mover, other, dice, operator }: Choice,
  prime = messages.prime,
): string {
  const steps = calculate(dice, operator);
  const trouble = mishap(mover, steps);
  if (trouble === 'undefined') return localize.text(messages.byZero);
  const square = mover + steps!;
  if (trouble === 'prime') return localize.text(prime, { square });
  if (trouble) return localize.text(messages.offBoard, { square });
  if (square === other) return localize.text(messages.captured, { player: nameOf(rival(player)) });
  return localize.text(messages.reaches, { square });
}

/**
 * "6 × 4 = 24, so 25 + 24 = 49.", and why anybody went back to the start. A full stop never comes
 * between two numbers, where it would read as a decimal point.
 */
export function describeTurn(
  localize: Localize,
  { move, before }: Turn<AvoidPrimesTypes>,
  prime = messages.prime,
): string {
  if (move.type !== 'operate') return '';
  const choice = choiceOf(before, move.operator);
  const { mover, other, dice, operator } = choice;
  const steps = calculate(dice, operator);
  const rolled = equation(localize, dice, operator);
  const sums =
    steps === null
      ? rolled
      : localize.text(messages.sums, {
          dice: rolled,
          move: equation(localize, [mover, Math.abs(steps)], steps < 0 ? 'subtract' : 'sum'),
        });
  if (mishap(mover, steps)) {
    const why = outcome(localize, before.turn, choice, prime);
    return `${sums} ${localize.text(messages.back, { why })}`;
  }
  if (mover + steps! !== other) return sums;
  return `${sums} ${localize.text(messages.sentBack, { player: nameOf(rival(before.turn)) })}`;
}

/** "91 = 7 × 13", by this factor if it is one, or "53 is prime". */
export function truthAbout(
  localize: Localize,
  square: number,
  factor = proofOf(square),
  prime = messages.prime,
): string {
  if (isPrime(square)) return localize.text(prime, { square });
  const divisor = isProof(square, factor) ? factor : proofOf(square);
  return arithmetic(localize, square, '=', divisor, '×', square / divisor);
}
