import { finish, range, type Work } from '../../kit/rules.js';
import {
  afterCapture,
  calculate,
  canStand,
  FACES,
  GOAL,
  isPrime,
  landing,
  OPERATORS,
  type Dice,
} from './board.js';

/** Sweeping stops once no chance moves by more than this, far inside the 0.0001 we promise. */
const SETTLED = 1e-7;

/** The chance that the player about to roll wins, at [mover × 100 + other]. */
const chances = new Float64Array(GOAL * GOAL);

/** The mover's chance once it has landed: it is now the other player who is about to roll. */
const chanceOnLanding = (landed: number, other: number): number =>
  landed === GOAL ? 1 : 1 - chances[afterCapture(other, landed) * GOAL + landed]!;

/** Value iteration: each chance becomes the mean, over all rolls, of the best operator's chance. */
function* iterate(): Work<void> {
  // News of a win spreads back from the goal, so sweeping downwards settles sooner.
  const squares = range(GOAL)
    .filter((square) => !isPrime(square))
    .reverse();
  const results = FACES.flatMap((first) =>
    FACES.flatMap((second) => OPERATORS.map((operator) => calculate([first, second], operator))),
  );
  const landings = range(GOAL).map((from) => results.map((steps) => landing(from, steps)));
  chances.fill(0.5);

  for (let change = 1; change > SETTLED;) {
    change = 0;
    for (const mover of squares) {
      yield;
      for (const other of squares) {
        const chance = meanOfBest(landings[mover]!, other);
        change = Math.max(change, Math.abs(chance - chances[mover * GOAL + other]!));
        chances[mover * GOAL + other] = chance;
      }
    }
  }
}

/** `landings` holds four squares for each roll, one for each operator. */
function meanOfBest(landings: readonly number[], other: number): number {
  let total = 0;
  for (let roll = 0; roll < landings.length; roll += OPERATORS.length) {
    let best = 0;
    for (let i = roll; i < roll + OPERATORS.length; i++) {
      const chance = chanceOnLanding(landings[i]!, other);
      if (chance > best) best = chance;
    }
    total += best;
  }
  return total / FACES.length ** 2;
}

/** Solves the game. There is one of these, so whoever needs it next goes on where it stands. */
export const solving = iterate();

/** The mover's chance to win after each operator, in the order + − × ÷. */
export function operatorChances(mover: number, other: number, dice: Dice): number[] {
  finish(solving);
  return OPERATORS.map((operator) =>
    chanceOnLanding(landing(mover, calculate(dice, operator)), other),
  );
}

/** The chance that the player about to roll wins, if both play perfectly. */
export function chanceBeforeRolling(mover: number, other: number): number {
  finish(solving);
  return other === GOAL ? 0 : chances[mover * GOAL + other]!;
}

/** The chance that the player about to roll wins, if both play perfectly. It checks the squares. */
export function winChance(moverSquare: number, otherSquare: number): number {
  const onBoard = [moverSquare, otherSquare].every(
    (n) => Number.isInteger(n) && n >= 0 && n <= GOAL,
  );
  if (!onBoard || !canStand(moverSquare, otherSquare)) {
    throw new RangeError(`No two pawns can stand on ${moverSquare} and ${otherSquare}.`);
  }
  return moverSquare === GOAL ? 1 : chanceBeforeRolling(moverSquare, otherSquare);
}
