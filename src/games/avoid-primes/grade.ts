import { sum } from '../../kit/rules.js';
import { OPERATORS, type Dice, type Operator } from './board.js';
import { operatorChances } from './chances.js';

/** Chances are summed in whole units, so a checkpoint can hold the sums exactly. */
const UNITS = 1e8;
/** A smaller loss would not show in whole percentages. */
const NOTICEABLE = 0.01;

export interface Choice {
  mover: number;
  other: number;
  dice: Dice;
  operator: Operator;
}

export interface Verdict {
  best: Operator;
  /** The mover's chance to win after the best operator, and after the one chosen. */
  high: number;
  low: number;
  isCostly: boolean;
}

export function judge({ mover, other, dice, operator }: Choice): Verdict {
  const chances = operatorChances(mover, other, dice);
  const high = Math.max(...chances);
  const low = chances[OPERATORS.indexOf(operator)]!;
  return { best: OPERATORS[chances.indexOf(high)]!, high, low, isCostly: high - low >= NOTICEABLE };
}

/** The chance to win that was given up against the best operator, and that guessing would have. */
export type Regret = readonly [chosen: number, guessed: number];

export function addRegret(
  [chosen, guessed]: Regret,
  { mover, other, dice, operator }: Choice,
): Regret {
  const chances = operatorChances(mover, other, dice);
  const losses = chances.map((chance) => Math.round((Math.max(...chances) - chance) * UNITS));
  return [
    chosen + losses[OPERATORS.indexOf(operator)]!,
    guessed + Math.round(sum(losses) / losses.length),
  ];
}

/** 1 for the best operator every time, and near 0 for guessing, whatever the dice did. */
export const grade = ([chosen, guessed]: Regret): number =>
  guessed ? Math.max(0, 1 - chosen / guessed) : 1;
