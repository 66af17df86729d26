import { wrap } from '../../kit/rules.js';

/** In turn order, which is also the order of their homes, clockwise from the top left. */
export const COLORS = ['green', 'red', 'yellow', 'blue'] as const;
export type Color = (typeof COLORS)[number];

export const MIN_SIDE = 2;
export const MAX_SIDE = 20;

/** The squares round the edge of a rectangle. */
export const trackLength = (cols: number, rows: number): number => 2 * (cols + rows) - 4;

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
    this.position = wrap(this.position + steps, trackLength(this.w, this.h));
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
    const length = trackLength(this.w, this.h);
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

/** The four players in turn order, each on the home of the next. */
export function lineUp(cols: number, rows: number): Player[] {
  if (
    ![cols, rows].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE)
  ) {
    throw new RangeError(
      `A board has ${MIN_SIDE} to ${MAX_SIDE} cols and rows, not ${cols} × ${rows}.`,
    );
  }
  const homes = [0, cols - 1, cols + rows - 2, 2 * cols + rows - 3];
  return [GreenPlayer, RedPlayer, YellowPlayer, BluePlayer].map(
    (Kind, i) => new Kind(homes[(i + 1) % 4]!, homes[i]!, cols, rows),
  );
}
