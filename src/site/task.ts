import type { ReactiveControllerHost } from 'lit';
import { inSlices } from '../kit/element/slices.js';
import type { Work } from '../kit/kernel/work.js';

export type TaskState<Result> = { is: 'working' } | { is: 'done'; result: Result };

function* labelled<Result>(work: Work<Result>): Work<TaskState<Result>> {
  return { is: 'done', result: yield* work };
}

/** Long work whose result a view shows. It never stalls the page, and only the latest counts. */
export class Task<Result> {
  readonly #host: ReactiveControllerHost;
  #inputs: readonly unknown[] | undefined;
  #state: TaskState<Result> = { is: 'working' };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /**
   * Starts the work unless it has been started for these inputs, and draws the host again when it
   * ends. Work that never pauses is done at once, so that nothing flickers.
   */
  run(inputs: readonly unknown[], start: () => Work<Result>): TaskState<Result> {
    const last = this.#inputs;
    if (last?.length === inputs.length && inputs.every((input, i) => input === last[i]))
      return this.#state;
    this.#inputs = inputs;
    const work = labelled(start());
    const first = work.next();
    this.#state = first.done ? first.value : { is: 'working' };
    if (!first.done) void this.#finish(work, inputs);
    return this.#state;
  }

  async #finish(work: Work<TaskState<Result>>, inputs: readonly unknown[]): Promise<void> {
    const state = await inSlices(work, () => this.#inputs === inputs);
    if (!state || this.#inputs !== inputs) return;
    this.#state = state;
    this.#host.requestUpdate();
  }
}

/** The result of some work, or the error that stopped it. */
export function* catching<Result>(start: () => Work<Result>): Work<Result | Error> {
  try {
    return yield* start();
  } catch (error) {
    return error as Error;
  }
}
