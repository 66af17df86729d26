import { checkedDesign, lineUp } from './design.js';
import type { Player } from './players.js';

export const fairDie = (): number => 1 + Math.floor(Math.random() * 6);

/** A whole race with nobody watching. */
export class Board {
  /** In turn order. */
  readonly players: Player[];
  /** In order of arrival. */
  readonly winners: Player[] = [];
  readonly #rollDie: () => number;

  constructor(cols: number, rows: number, rollDie = fairDie) {
    this.players = lineUp(checkedDesign(cols, rows));
    this.#rollDie = rollDie;
  }

  /** Runs the race until all four are home. A player who is home rolls no more. */
  play(): void {
    while (this.winners.length < this.players.length) {
      for (const player of this.players) {
        if (this.winners.includes(player)) continue;
        player.move(this.#throwDie());
        if (player.isWinner()) this.winners.push(player);
      }
    }
  }

  printWinners(write: (line: string) => void = console.log): void {
    for (const { color } of this.winners) write(color);
  }

  #throwDie(): number {
    const face = this.#rollDie();
    // With any other number nobody might ever get home.
    if (Number.isInteger(face) && face >= 1 && face <= 6) return face;
    throw new RangeError(`A die shows 1 to 6, not ${face}.`);
  }
}
