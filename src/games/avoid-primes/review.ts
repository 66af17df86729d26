import type { Match } from '../../core/match.js';
import { OPERATORS, type Operator } from './board.js';
import { operatorChances, winChance } from './chances.js';
import { isHuman, rival, type AvoidPrimesTypes, type Player, type Position } from './game.js';
import type { Choice } from './grade.js';

/** A smaller loss would not show in whole percentages. */
const NOTICEABLE = 0.01;
const MOST_SHOWN = 3;

export interface CostlyChoice extends Choice {
  player: Player;
  /** Its place in `Review.chances`. */
  turn: number;
  best: Operator;
  /** The mover's chance to win after the best operator, and after the one chosen. */
  high: number;
  low: number;
}

export interface Review {
  /** Green's chance to win at the start, and after each turn. */
  chances: number[];
  /** The people's costliest choices, worst first. */
  costliest: CostlyChoice[];
}

function greensChance({ positions, turn }: Position): number {
  const movers = winChance(positions[turn], positions[rival(turn)]);
  return turn === 'green' ? movers : 1 - movers;
}

export function review(match: Match<AvoidPrimesTypes>): Review {
  const chances = [greensChance(match.saved.checkpoint)];
  const costly: CostlyChoice[] = [];
  for (const { move, before, after } of match.turns()) {
    // A roll or a wrong answer leaves the turn where it was.
    if (move.type === 'roll' || after.turn === before.turn) continue;
    const turn = chances.push(greensChance(after)) - 1;
    const { turn: player, positions } = before;
    const choice = {
      mover: positions[player],
      other: positions[rival(player)],
      dice: before.dice!,
      operator: move.operator,
    };
    const options = operatorChances(choice.mover, choice.other, choice.dice);
    const high = Math.max(...options);
    const low = options[OPERATORS.indexOf(move.operator)]!;
    if (isHuman(player, match.settings) && high - low >= NOTICEABLE) {
      costly.push({ ...choice, player, turn, best: OPERATORS[options.indexOf(high)]!, high, low });
    }
  }
  costly.sort((a, b) => b.high - b.low - (a.high - a.low));
  return { chances, costliest: costly.slice(0, MOST_SHOWN) };
}
