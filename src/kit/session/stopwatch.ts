/** Adds the time really played to a match. It reads the clock when asked, and runs no timer. */
export class Stopwatch {
  readonly #saved: { timePlayed: number };
  #since: number | undefined;

  constructor(saved: { timePlayed: number }) {
    this.#saved = saved;
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  /** The time that has not been added to the match yet. */
  get unsaved(): number {
    return this.isRunning ? Math.round(performance.now() - this.#since!) : 0;
  }

  get elapsed(): number {
    return this.#saved.timePlayed + this.unsaved;
  }

  /** Adds the time so far, then runs on or stops. */
  lap(runsOn = this.isRunning): void {
    this.#saved.timePlayed = this.elapsed;
    this.#since = runsOn ? performance.now() : undefined;
  }
}
