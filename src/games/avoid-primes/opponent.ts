import { hash, type Match } from '../../kit/rules.js';
import { calculate, GOAL, landing, OPERATORS, type Operator } from './board.js';
import type { AvoidPrimesTypes, Move } from './game.js';
import { judge } from './grade.js';
import { choiceOf, type Position } from './position.js';
import { proofOf } from './proof.js';
import type { Settings } from './settings.js';

const bestOperator = (position: Position): Operator => judge(choiceOf(position, 'sum')).best;

/** The move of a perfect player, who also knows every answer. */
export function bestMove({ position, settings }: Match<AvoidPrimesTypes>): Move {
  if (!position.dice) return { type: 'roll' };
  if (position.question) return { type: 'prove', factor: proofOf(position.question) };
  const operator = bestOperator(position);
  if (!settings.practice) return { type: 'operate', operator };
  return { type: 'operate', operator, answer: calculate(position.dice, operator) };
}

/** The operator that the computer picks for red, once red has rolled. */
export function chooseOperator(position: Position, level: Settings['opponent']): Operator {
  const { red } = position.positions;
  const dice = position.dice!;
  if (level === 'perfect') return bestOperator(position);
  // Easy plays like a beginner: it sees a win, but otherwise looks at only two operators and takes
  // the one that goes further. Its whim is a hash of the cup, which leaves the dice as they were.
  const landings = OPERATORS.map((operator) => landing(red, calculate(dice, operator)));
  const whim = hash(position.cup.join()) >>> 8;
  const first = whim % 4;
  const second = (first + 1 + ((whim >>> 2) % 3)) % 4;
  const further = landings[first]! >= landings[second]! ? first : second;
  return OPERATORS[landings.includes(GOAL) ? landings.indexOf(GOAL) : further]!;
}
