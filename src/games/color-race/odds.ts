import { keyed, range } from '../../kit/rules.js';
import { checkedDesign, lineUp, pawnOf, type Changes, type Design } from './design.js';
import type { Player } from './players.js';
import { COLORS, trackLength, type Color } from './track.js';

/** A race this unlikely to be still going adds nothing that a figure would show. */
const NEGLIGIBLE = 1e-8;
const FACES = 6;

export interface Odds {
  /** The chance to finish first. */
  first: Record<Color, number>;
  /** The mean number of turns to get home. */
  turns: Record<Color, number>;
}

/** A player's chance to get home on each turn in order, if it has not done so before. */
function* arrivals(player: Player): Generator<number, never> {
  const length = trackLength({ cols: player.w, rows: player.h });
  // The chance of being on each square, which every turn spreads over the six squares it leads to.
  let spread = new Float64Array(length);
  spread[player.position] = 1;
  const leadsTo = range(length * FACES).map((i) => {
    player.position = Math.floor(i / FACES);
    player.move((i % FACES) + 1);
    return player.position;
  });

  for (let racing = 1; ;) {
    spread = afterTurn(spread, leadsTo);
    const arrived = spread[player.target]!;
    spread[player.target] = 0;
    yield arrived / racing;
    racing -= arrived;
  }
}

function afterTurn(spread: Float64Array, leadsTo: readonly number[]) {
  const next = new Float64Array(spread.length);
  for (let square = 0; square < spread.length; square++) {
    const share = spread[square]! / FACES;
    for (let i = square * FACES; i < (square + 1) * FACES; i++) next[leadsTo[i]!]! += share;
  }
  return next;
}

/** The exact chances to finish first. Pawns never meet, so each one's race is worked out alone. */
export function chancesOf(design: Design): Odds['first'] {
  const pawns = lineUp(design).map(arrivals);
  const first = keyed(COLORS, () => 0);
  for (let nobodyHome = 1, turn = 0; nobodyHome > NEGLIGIBLE; turn = (turn + 1) % COLORS.length) {
    const wins = nobodyHome * pawns[turn]!.next().value;
    first[COLORS[turn]!] += wins;
    nobodyHome -= wins;
  }
  return first;
}

function meanTurns(player: Player): number {
  const chances = arrivals(player);
  let turns = 0;
  for (let racing = 1; racing > NEGLIGIBLE; racing *= 1 - chances.next().value) turns += racing;
  return turns;
}

/** The exact odds on a track, with the usual starts and rules unless others are given. */
export function odds(cols: number, rows: number, changes?: Changes): Odds {
  const design = checkedDesign(cols, rows, changes);
  return {
    first: chancesOf(design),
    turns: keyed(COLORS, (color) => meanTurns(pawnOf(color, design))),
  };
}
