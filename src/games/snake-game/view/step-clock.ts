/** When the snake's next step is due. It goes by time, so the screen's frame rate plays no part. */
export class StepClock {
  #due: number | undefined;
  #interval = 0;

  get isRunning(): boolean {
    return this.#due !== undefined;
  }

  /** Milliseconds until the next step. */
  get wait(): number {
    return Math.max(0, this.#due! - performance.now());
  }

  /** How much of the wait has passed, from 0 to 1. */
  get progress(): number {
    return Math.max(0, 1 - this.wait / this.#interval);
  }

  get isLeadingIn(): boolean {
    return this.wait > this.#interval;
  }

  start(interval: number, leadIn = 0): void {
    this.#interval = interval;
    this.#due = performance.now() + leadIn + interval;
  }

  /** A step a little late shortens the next wait, so the pace holds. Lost time is never caught up. */
  tick(interval: number): void {
    const lateness = performance.now() - this.#due!;
    this.start(interval);
    if (lateness < interval / 2) this.#due! -= lateness;
  }

  stop(): void {
    this.#due = undefined;
  }
}
