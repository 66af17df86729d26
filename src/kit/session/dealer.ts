import { dealing } from '../kernel/deal.js';
import type { GameTypes } from '../kernel/game.js';
import { missingOf, type Lazy } from '../kernel/lazy.js';
import type { Match } from '../kernel/match.js';
import { attempt, NotOpenYet, Problem } from '../kernel/problem.js';
import { inSlices } from '../element/slices.js';
import type { DealRequest } from './requests.js';

export type Status<T extends GameTypes> =
  | { is: 'idle' }
  /** An attribute is wrong, or the game's first day is still to come. */
  | { is: 'blocked'; problem: Problem }
  /** The player has picked a setting whose code has yet to arrive. */
  | { is: 'fetching'; request: DealRequest<T>; needs: Lazy[]; deal: () => void }
  | { is: 'dealing'; request: DealRequest<T>; work: Promise<void> }
  /** The settings can each be read, but no game can be dealt from them. */
  | { is: 'failed'; request: DealRequest<T>; problem: Problem }
  | { is: 'playing'; request: DealRequest<T> };

/** Takes a session from a request to its match, and holds its status on the way. */
export class Dealer<T extends GameTypes> {
  status: Status<T> = { is: 'idle' };
  readonly #onChange: (fresh?: Problem) => void;

  /** `onChange` is given any problem that was not being shown already. */
  constructor(onChange: (fresh?: Problem) => void) {
    this.#onChange = onChange;
  }

  get problem(): Problem | undefined {
    return 'problem' in this.status ? this.status.problem : undefined;
  }

  get work(): Promise<void> | undefined {
    return 'work' in this.status ? this.status.work : undefined;
  }

  block(problem: Problem): void {
    this.#set({ is: 'blocked', problem });
  }

  /** Deals at once if that takes one step, and otherwise in slices until something else is wanted. */
  deal(request: DealRequest<T>, onDealt: (match: Match<T>) => void): void {
    const { author, knowledge } = request.playerData;
    const { game } = author;
    const needs = missingOf(game.needs?.(request.settings));
    if (needs.length)
      return this.#set({ is: 'fetching', request, needs, deal: () => this.deal(request, onDealt) });

    const fail = (problem: Problem) => this.#set({ is: 'failed', request, problem });
    const steps = dealing(game, request.settings, request.key, request.deal, knowledge.text);
    const first = attempt(() => steps.next());
    if (first instanceof Problem) return fail(first);
    if (first.done) return onDealt(first.value);

    const isWanted = () => this.work === work;
    const work: Promise<void> = inSlices(steps, isWanted).then(
      (match) => {
        if (!match || !isWanted()) return;
        // An aid may have changed meanwhile.
        match.setAids(request.settings);
        onDealt(match);
      },
      (error) => {
        if (!(error instanceof Problem)) throw error;
        if (isWanted()) fail(error);
      },
    );
    this.#set({ is: 'dealing', request, work });
  }

  /** Goes on with a deal whose code has arrived since it was asked for. */
  catchUp(): void {
    const { status } = this;
    if (status.is === 'fetching' && !missingOf(status.needs).length) status.deal();
  }

  #set(status: Status<T>): void {
    const shown = this.problem?.message;
    this.status = status;
    const { problem } = this;
    const isFresh = problem?.message !== shown && !(problem instanceof NotOpenYet);
    this.#onChange(isFresh ? problem : undefined);
  }
}
