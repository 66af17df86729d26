import type { Part } from '../../core/part.js';
import type { Work } from '../../core/work.js';
import { fetchPart, inSlices } from '../slices.js';

/** What a game waits for besides its deal: long calculations and parts. `ready` waits too. */
export class BackgroundController {
  readonly #pending = new Map<object, Promise<unknown> | undefined>();
  readonly #onChange: () => void;
  readonly #onFailure: () => void;

  constructor(onChange: () => void, onFailure: () => void) {
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** Something that is still under way. A part that is waiting to be tried again is not. */
  get work(): Promise<unknown> | undefined {
    return [...this.#pending.values()].find(Boolean);
  }

  isRunning(work: Work<unknown>): boolean {
    return this.#pending.has(work);
  }

  /** Runs long work in slices, and redraws when it is done. */
  run(work: Work<unknown>): void {
    if (this.#pending.has(work)) return;
    const done = inSlices(work, () => true).then(() => this.#finish(work));
    this.#pending.set(work, done);
  }

  /** A part's module. If that has yet to arrive, this fetches it and redraws when it has. */
  use<Module extends object>(part: Part<Module>): Module | undefined {
    if (!part.module && !this.#pending.has(part)) {
      const onFailure = () => {
        if (this.#pending.get(part)) this.#onFailure();
        this.#pending.set(part, undefined);
      };
      this.#pending.set(part, fetchPart(part, { onArrival: () => this.#finish(part), onFailure }));
    }
    return part.module;
  }

  #finish(task: object): void {
    this.#pending.delete(task);
    this.#onChange();
  }
}
