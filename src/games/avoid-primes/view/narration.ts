import type { Localize } from '../../../core/localize.js';
import type { Phrase } from '../../../core/text.js';
import { calculate, mishap, START, type Dice, type Operator } from '../board.js';
import { PLAYERS, rival, type Player, type Position } from '../position.js';
import type { Choice } from '../grade.js';
import { messages } from '../messages.js';

export const SIGNS: Record<Operator, string> = {
  sum: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
};

export const nameOf = (player: Player): Phrase => [
  player === 'green' ? messages.green : messages.red,
];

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

export const standing = (localize: Localize, player: Player, square: number): string =>
  localize.text(messages.standing, {
    player: nameOf(player),
    square: square === START ? [messages.start] : square,
  });

export const standings = (localize: Localize, positions: Position['positions']): string =>
  PLAYERS.map((player) => standing(localize, player, positions[player])).join('. ');

/**
 * "6 × 4 = 24, so 25 + 24 = 49.", and why anybody went back to the start. A full stop never comes
 * between two numbers, where it would read as a decimal point.
 */
export function describeChoice(
  localize: Localize,
  player: Player,
  choice: Choice,
  prime = messages.prime,
): string {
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
  return `${sums} ${localize.text(messages.back, { why: outcome(player, choice, prime) })}`;
}
