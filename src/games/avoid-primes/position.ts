import { range, throwDie, type Cup } from '../../kit/rules.js';
import { GOAL, type Dice, type Operator } from './board.js';
import type { Choice, Regret } from './grade.js';
import type { Settings } from './settings.js';

export const PLAYERS = ['green', 'red'] as const;
export type Player = (typeof PLAYERS)[number];

export interface Position {
  positions: Record<Player, number>;
  turn: Player;
  dice: Dice | null;
  cup: Cup;
  /** Green's regret up to the checkpoint, and its choices since. Grading them needs the game solved,
   * so it waits until a score is wanted. */
  regret: Regret;
  choices: Choice[];
  /** Under `practice`: first answers that were right, and whether this turn's was wrong. */
  right: number;
  missed: boolean;
  /** Under `prove`: the square being asked about, those proved, and the last few that were asked. */
  question: number | null;
  proved: number[];
  recent: number[];
  /**
   * Wrong first answers: two counts for results and then, under `prove`, two for proofs. The first
   * of each pair is for the author's dice, which come back with every deal.
   */
  penalties: number[];
}

/** Every result from 0 − 6 to 6 × 6, and 37 to stand for any other number. */
export const ANSWERS = [null, ...range(44).map((i) => i - 6)];
export const ANY_OTHER_ANSWER = 37;

export const rival = (player: Player): Player => (player === 'green' ? 'red' : 'green');

export const winner = ({ positions }: Position): Player | null =>
  PLAYERS.find((player) => positions[player] === GOAL) ?? null;

/** The number in the documented markup: green is 1 and red is 2. */
export const playerNumber = (player: Player): number => PLAYERS.indexOf(player) + 1;

export const hasComputer = ({ opponent }: Settings): boolean => opponent !== 'human';

export const isHuman = (player: Player, settings: Settings): boolean =>
  player === 'green' || !hasComputer(settings);

/** The mover's choice of an operator, in a position where the dice have been rolled. */
export const choiceOf = ({ positions, turn, dice }: Position, operator: Operator): Choice => ({
  mover: positions[turn],
  other: positions[rival(turn)],
  dice: dice!,
  operator,
});

export function throwDice(before: Cup, settings: Settings): { dice: Dice; cup: Cup } {
  const [first, halfway] = throwDie(before, settings.dice, 0);
  const [second, cup] = throwDie(halfway, settings.dice, 0);
  return { dice: [first, second], cup };
}
