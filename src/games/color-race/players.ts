import { wrap } from '../../kit/rules.js';
import { trackLength, type Color } from './track.js';

/** A pawn on the track round a `w` × `h` rectangle, numbered clockwise from 0 at the top left. */
export abstract class Player {
  abstract readonly color: Color;
  position: number;
  /** The square of its home. */
  readonly target: number;
  readonly w: number;
  readonly h: number;

  constructor(position: number, target: number, w: number, h: number) {
    this.position = position;
    this.target = target;
    this.w = w;
    this.h = h;
  }

  isWinner(): boolean {
    return this.position === this.target;
  }

  /** Moves for a roll of the die, and returns the squares moved: negative for backward. */
  abstract move(dice: number): number;

  protected advance(steps: number): number {
    this.position = wrap(this.position + steps, trackLength({ cols: this.w, rows: this.h }));
    return steps;
  }
}

/** Forward by the die. */
export class GreenPlayer extends Player {
  readonly color = 'green';

  move(dice: number): number {
    return this.advance(dice);
  }
}

/** Forward by the die up to 3, and by half of it, rounded down, above that. */
export class RedPlayer extends Player {
  readonly color = 'red';

  move(dice: number): number {
    return this.advance(dice <= 3 ? dice : Math.floor(dice / 2));
  }
}

/** By the die, whichever way lands nearer its home. */
export class YellowPlayer extends Player {
  readonly color = 'yellow';

  move(dice: number): number {
    return this.advance(this.#gapAfter(dice) <= this.#gapAfter(-dice) ? dice : -dice);
  }

  #gapAfter(steps: number): number {
    const length = trackLength({ cols: this.w, rows: this.h });
    const ahead = wrap(this.target - this.position - steps, length);
    return Math.min(ahead, length - ahead);
  }
}

/** Forward by 6 less the die. */
export class BluePlayer extends Player {
  readonly color = 'blue';

  move(dice: number): number {
    return this.advance(6 - dice);
  }
}
