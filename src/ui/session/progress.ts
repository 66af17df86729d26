import type { GameTypes } from '../../core/game.js';
import { common } from '../../core/messages.js';
import { MissingPart } from '../../core/part.js';
import { NotOpenYet, Problem } from '../../core/problem.js';
import { fetchPart } from '../slices.js';
import type { DealOrder } from './orders.js';

export type Status<T extends GameTypes> =
  | { is: 'idle' }
  /** An attribute is wrong, or the game's first day is still to come. */
  | { is: 'blocked'; problem: Problem }
  /** A part is on its way. There is a `problem` between a failed fetch and the next try. */
  | ({ is: 'fetching'; tasks: (() => unknown)[] } & (
      { work: Promise<void> } | { problem: Problem }
    ))
  | { is: 'dealing'; order: DealOrder<T>; work: Promise<void> }
  /** The settings can each be read, but no game can be dealt from them. */
  | { is: 'failed'; order: DealOrder<T>; problem: Problem }
  | { is: 'playing'; order: DealOrder<T> };

/** A session's status, and the tasks that have to wait while a part is fetched. */
export class SessionProgress<T extends GameTypes> {
  status: Status<T> = { is: 'idle' };
  readonly #onChange: (fresh?: Problem) => void;

  /** `onChange` is given any problem that was not being shown already. */
  constructor(onChange: (fresh?: Problem) => void) {
    this.#onChange = onChange;
  }

  get problem(): Problem | undefined {
    return 'problem' in this.status ? this.status.problem : undefined;
  }

  /** What must finish before there is a match. */
  get work(): Promise<void> | undefined {
    return 'work' in this.status ? this.status.work : undefined;
  }

  get order(): DealOrder<T> | undefined {
    return 'order' in this.status ? this.status.order : undefined;
  }

  set(status: Status<T>): void {
    const shown = this.problem?.message;
    this.status = status;
    const { problem } = this;
    const isFresh = problem?.message !== shown && !(problem instanceof NotOpenYet);
    this.#onChange(isFresh ? problem : undefined);
  }

  /** Runs a task now, or again from its start once the part that it needs has arrived. */
  run(task: () => unknown): void {
    const before = this.status;
    if (before.is === 'fetching') return void before.tasks.push(task);
    try {
      task();
    } catch (error) {
      if (error instanceof NotOpenYet) return this.set({ is: 'blocked', problem: error });
      if (!(error instanceof MissingPart)) throw error;
      const fetching = { is: 'fetching' as const, tasks: [task] };
      const onFailure = () => this.set({ ...fetching, problem: new Problem([common.notFetched]) });
      const onArrival = () => {
        this.status = before;
        for (const task of fetching.tasks) this.run(task);
        this.#onChange();
      };
      this.set({ ...fetching, work: fetchPart(error.part, { onArrival, onFailure }) });
    }
  }
}
