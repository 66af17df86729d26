import type { Localize, Phrase, Turn } from '../../kit/rules.js';
import { calculate, mishap, type Dice, type Operator } from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import type { Choice } from './grade.js';
import { messages } from './messages.js';
import { nameOf, SIGNS } from './names.js';
import { choiceOf, rival, type Player } from './position.js';

/** "6 × 4", or with a result, "6 × 4 = 24". */
export function operation(
  localize: Localize,
  [first, second]: Dice,
  operator: Operator,
  result?: number,
): string {
  const terms = [localize.number(first), SIGNS[operator], localize.number(second)];
  if (result !== undefined) terms.push('=', localize.number(result));
  return localize.leftToRight(terms.join(' '));
}

/** Where a choice leaves the mover, as a clause: "29 is prime", "Red is captured". */
export function outcome(
  player: Player,
  { mover, other, dice, operator }: Choice,
  prime = messages.prime,
): Phrase {
  const steps = calculate(dice, operator);
  const trouble = mishap(mover, steps);
  const square = mover + steps!;
  if (trouble === 'undefined') return [messages.byZero];
  if (trouble) return [trouble === 'prime' ? prime : messages.offBoard, { square }];
  if (square === other) return [messages.captured, { player: nameOf(rival(player)) }];
  return [messages.reaches, { square }];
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
  if (move.type === 'roll') return '';
  const choice = choiceOf(before, move.operator);
  const { mover, other, dice, operator } = choice;
  const steps = calculate(dice, operator);
  const sums =
    steps === null
      ? `${operation(localize, dice, operator)} = ?`
      : localize.text(messages.sums, {
          dice: operation(localize, dice, operator, steps),
          move: operation(
            localize,
            [mover, Math.abs(steps)],
            steps < 0 ? 'subtract' : 'sum',
            mover + steps,
          ),
        });
  if (!mishap(mover, steps) && mover + steps! !== other) return sums;
  return `${sums} ${localize.text(messages.back, { why: outcome(before.turn, choice, prime) })}`;
}
