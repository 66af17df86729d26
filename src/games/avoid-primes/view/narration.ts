import type { Turn } from '../../../core/game.js';
import type { Phrase } from '../../../core/text.js';
import type { Localize } from '../../../core/localize.js';
import { calculate, mishap, START, type Dice, type Operator } from '../board.js';
import { rival, type AvoidPrimesTypes, type Player, type Position } from '../game.js';
import { messages } from '../messages.js';

export const SIGNS: Record<Operator, string> = {
  sum: '+',
  subtract: '−',
  multiply: '×',
  divide: '÷',
};

const arithmetic = (localize: Localize, ...terms: (number | string)[]): string =>
  localize.leftToRight(
    terms.map((term) => (typeof term === 'number' ? localize.number(term) : term)).join(' '),
  );

export const operation = (localize: Localize, [first, second]: Dice, operator: Operator): string =>
  arithmetic(localize, first, SIGNS[operator], second);

const equation = (localize: Localize, [first, second]: Dice, operator: Operator, steps: number) =>
  arithmetic(localize, first, SIGNS[operator], second, '=', steps);

export function describeAnswer(localize: Localize, dice: Dice, operator: Operator): string {
  const steps = calculate(dice, operator);
  return `${steps === null ? localize.text(messages.byZero) : equation(localize, dice, operator, steps)}.`;
}

/** Where an operator leaves the mover, as a clause: "29 is prime", "Red is captured". */
export function outcome(
  player: Player,
  mover: number,
  other: number,
  dice: Dice,
  operator: Operator,
  prime = messages.prime,
): Phrase {
  const steps = calculate(dice, operator);
  const trouble = mishap(mover, steps);
  const square = mover + steps!;
  if (trouble === 'undefined') return [messages.byZero];
  if (trouble) return [trouble === 'prime' ? prime : messages.offBoard, { square }];
  if (square === other) return [messages.captured, { player: [messages[rival(player)]] }];
  return [messages.reaches, { square }];
}

export const standing = (localize: Localize, { positions }: Position, player: Player): string =>
  localize.text(messages.standing, {
    player: [messages[player]],
    square: positions[player] === START ? [messages.start] : positions[player],
  });

/** "6 × 4 = 24. 25 + 24 = 49.", and why anybody went back to the start. */
export function describeOperation(
  localize: Localize,
  { before, after }: Turn<AvoidPrimesTypes>,
  operator: Operator,
): string {
  const player = before.turn;
  const dice = before.dice!;
  const mover = before.positions[player];
  const other = before.positions[rival(player)];
  const steps = calculate(dice, operator);
  const sums =
    steps === null
      ? `${operation(localize, dice, operator)} = ?`
      : localize.text(messages.sums, {
          dice: equation(localize, dice, operator, steps),
          move: arithmetic(
            localize,
            mover,
            steps < 0 ? '−' : '+',
            Math.abs(steps),
            '=',
            mover + steps,
          ),
        });
  if (!mishap(mover, steps) && after.positions[rival(player)] === other) return sums;
  const why = outcome(player, mover, other, dice, operator, messages.primeWhy);
  return `${sums} ${localize.text(messages.back, { why })}`;
}
