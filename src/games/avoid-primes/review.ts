import type { Match } from '../../kit/rules.js';
import { chanceBeforeRolling } from './chances.js';
import type { AvoidPrimesTypes } from './game.js';
import { judge, type Choice, type Verdict } from './grade.js';
import { choiceOf, isHuman, rival, type Player, type Position } from './position.js';

const MOST_SHOWN = 3;
/** Both players throw two dice between one player's moves. */
const DICE_PER_ROUND = 4;

export interface CostlyChoice extends Choice, Verdict {
  player: Player;
  /** Which of that player's own moves it was, from 1. */
  move: number;
  /** Its place in `Review.chances`. */
  turn: number;
}

export interface Review {
  /** Green's chance to win at the start, and after each turn. */
  chances: number[];
  /** The people's costliest choices, worst first. */
  costliest: CostlyChoice[];
}

function greensChance({ positions, turn }: Position): number {
  const movers = chanceBeforeRolling(positions[turn], positions[rival(turn)]);
  return turn === 'green' ? movers : 1 - movers;
}

export function review(match: Match<AvoidPrimesTypes>): Review {
  const chances = [greensChance(match.saved.checkpoint)];
  const costly: CostlyChoice[] = [];
  for (const { move, before, after } of match.turns()) {
    if (move.type !== 'operate' || after.missed) continue;
    const turn = chances.push(greensChance(after)) - 1;
    const player = before.turn;
    const choice = choiceOf(before, move.operator);
    const verdict = judge(choice);
    if (isHuman(player, match.settings) && verdict.isCostly) {
      const move = Math.ceil(before.cup[0] / DICE_PER_ROUND);
      costly.push({ ...choice, ...verdict, player, move, turn });
    }
  }
  costly.sort((a, b) => b.high - b.low - (a.high - a.low));
  return { chances, costliest: costly.slice(0, MOST_SHOWN) };
}
