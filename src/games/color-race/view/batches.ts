import { button, type Localize } from '../../../kit/index.js';
import type { Experiment } from '../experiment.js';
import { messages } from '../messages.js';

/** The numbers of races that one press can run. */
export const BATCHES = [1, 100, 10_000] as const;
/** Each frame adds this share of the races so far, so a chart's lines grow at an even pace. */
const GROWTH = 0.25;
const MAX_PER_FRAME = 600;

export const runButton = (
  localize: Localize,
  count: number,
  run: (count: number) => void,
  options: { classes?: string; disabled?: boolean },
) =>
  button(
    localize.text(messages.run, { count: count.toLocaleString(localize.formats) }),
    () => run(count),
    { name: 'run', ...options },
  );

/** Spreads races over frames, so that the shares are seen to settle. */
export class Batches {
  readonly #redraw: () => void;
  #frame = 0;
  #racesLeft = 0;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get isRunning(): boolean {
    return this.#racesLeft > 0;
  }

  run(experiment: Experiment, races: number): void {
    const runSome = () => {
      const some = Math.min(
        this.#racesLeft,
        MAX_PER_FRAME,
        1 + Math.floor(experiment.races * GROWTH),
      );
      experiment.run(some);
      this.#racesLeft -= some;
      this.#redraw();
      if (this.#racesLeft) this.#frame = requestAnimationFrame(runSome);
    };
    cancelAnimationFrame(this.#frame);
    this.#racesLeft += races;
    runSome();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#racesLeft = 0;
  }
}
