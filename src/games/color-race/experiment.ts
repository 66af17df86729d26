import { keyed } from '../../kit/rules.js';
import { fairDie } from './board.js';
import { lineUp, type Design } from './design.js';
import { COLORS, type Color } from './track.js';

/** The shares are noted each time that the races have grown by this much. */
const SAMPLE_GROWTH = 1.1;

/** One turn of a race. */
export interface Hop {
  color: Color;
  from: number;
  steps: number;
}

export interface Sample {
  races: number;
  shares: Record<Color, number>;
}

/** A race as far as its winner, who makes the last hop. */
export function race(design: Design): Hop[] {
  const pawns = lineUp(design);
  const hops: Hop[] = [];
  for (;;) {
    for (const i of pawns.keys()) {
      const pawn = pawns[i]!;
      hops.push({ color: COLORS[i]!, from: pawn.position, steps: pawn.move(fairDie()) });
      if (pawn.isWinner()) return hops;
    }
  }
}

/** The tally of the races that have been run with one design. */
export class Experiment {
  readonly design: Design;
  readonly wins = keyed(COLORS, () => 0);
  races = 0;
  readonly #samples: Sample[] = [];

  constructor(design: Design) {
    this.design = design;
  }

  get shares(): Record<Color, number> {
    return keyed(COLORS, (color) => this.wins[color] / (this.races || 1));
  }

  /** The colour that has won most, or several if they are level. */
  get leaders(): Color[] {
    const most = Math.max(...Object.values(this.wins));
    return COLORS.filter((color) => this.wins[color] === most);
  }

  /** How the shares have settled, from the first race to the latest. */
  get history(): Sample[] {
    return this.races ? [...this.#samples, { races: this.races, shares: this.shares }] : [];
  }

  count(winner: Color): void {
    this.wins[winner]++;
    this.races++;
    if (this.races >= SAMPLE_GROWTH * (this.#samples.at(-1)?.races ?? 0))
      this.#samples.push({ races: this.races, shares: this.shares });
  }

  run(races: number): void {
    for (let i = 0; i < races; i++) this.count(race(this.design).at(-1)!.color);
  }
}
