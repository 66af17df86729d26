import { keyed } from '../../kit/rules.js';
import { Board } from './board.js';
import { odds } from './odds.js';
import { COLORS, type Color } from './players.js';

const highest = (values: Record<Color, number>): Color =>
  COLORS.reduce((best, color) => (values[color] > values[best] ? color : best));

/** Races run on one size of board, to set beside the exact chances. */
export class Experiment {
  readonly cols: number;
  readonly rows: number;
  readonly wins = keyed(COLORS, () => 0);
  races = 0;
  #exact: Record<Color, number> | undefined;

  constructor(cols: number, rows: number) {
    this.cols = cols;
    this.rows = rows;
  }

  get exact(): Record<Color, number> {
    return (this.#exact ??= odds(this.cols, this.rows).first);
  }

  get leader(): Color {
    return highest(this.wins);
  }

  get favourite(): Color {
    return highest(this.exact);
  }

  share(color: Color): number {
    return this.wins[color] / (this.races || 1);
  }

  run(races: number): void {
    for (let i = 0; i < races; i++) {
      const board = new Board(this.cols, this.rows);
      board.play();
      this.wins[board.winners[0]!.color]++;
    }
    this.races += races;
  }
}
