import { keyed, range } from '../../kit/rules.js';
import { checkedDesign, lineUp, type Changes, type Design } from './design.js';
import type { Player } from './players.js';
import { COLORS, trackLength, type Color } from './track.js';

/** A player this unlikely to be still racing adds nothing that a figure would show. */
const NEGLIGIBLE = 1e-8;
const FACES = 6;

export interface Odds {
  /** The chance to finish first. */
  first: Record<Color, number>;
  /** The mean number of turns to get home. */
  turns: Record<Color, number>;
}

/** The chance that a player is still racing after 0, 1, 2, … turns. */
function survival(player: Player): number[] {
  const length = trackLength({ cols: player.w, rows: player.h });
  // The chance of being on each square, which every turn spreads over the six squares it leads to.
  let spread = new Float64Array(length);
  spread[player.position] = 1;
  const leadsTo = range(length * FACES).map((i) => {
    player.position = Math.floor(i / FACES);
    player.move((i % FACES) + 1);
    return player.position;
  });

  const racing = [1];
  for (let left = 1; left > NEGLIGIBLE;) {
    const next = new Float64Array(length);
    for (let i = 0; i < leadsTo.length; i++)
      next[leadsTo[i]!]! += spread[Math.floor(i / FACES)]! / FACES;
    left = Math.max(0, left - next[player.target]!);
    racing.push(left);
    next[player.target] = 0;
    spread = next;
  }
  return racing;
}

/** The exact chances. Pawns never meet, so each one's race can be worked out alone. */
export function chancesOf(design: Design): Odds {
  const racing = lineUp(design).map(survival);

  // To be first on a turn, a player gets home while those who roll before it have missed on that
  // turn too, and those who roll after it have missed until the turn before.
  const chanceToBeFirst = (player: number) =>
    racing[player]!.reduce((total, left, turn, own) => {
      if (!turn) return total;
      const others = racing.map((rival, i) =>
        i === player ? 1 : (rival[i < player ? turn : turn - 1] ?? 0),
      );
      return total + others.reduce((a, b) => a * b, own[turn - 1]! - left);
    }, 0);

  return {
    first: keyed(COLORS, (_, player) => chanceToBeFirst(player)),
    turns: keyed(COLORS, (_, player) => racing[player]!.reduce((a, b) => a + b)),
  };
}

/** The exact chances on a track, with the usual starts and rules unless others are given. */
export const odds = (cols: number, rows: number, changes?: Changes): Odds =>
  chancesOf(checkedDesign(cols, rows, changes));
