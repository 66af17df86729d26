import type { Game, GameTypes } from '../core/game.js';
import { Ledger } from '../core/ledger.js';
import type { Requests } from './requests.js';
import { Store } from './storage.js';

/** One player's place at one set of the author's settings: where their games and marks are kept. */
export class Seat<T extends GameTypes> {
  readonly ledger: Ledger;
  readonly store: Store<T> | undefined;
  readonly #signature: number;
  readonly #storageKey: string | null;
  /** The latest storage key. From one to another is another player; gaining or losing one is not. */
  readonly #owner: string | null;

  constructor(game: Game<T>, { signature, storageKey }: Requests, previous: Seat<T> | undefined) {
    const owner = previous ? previous.#owner : null;
    const isSamePlayer = previous && (!owner || !storageKey || owner === storageKey);
    this.#signature = signature;
    this.#storageKey = storageKey;
    this.#owner = storageKey ?? owner;
    this.ledger = isSamePlayer ? previous.ledger : new Ledger();
    this.store = storageKey ? new Store(game, storageKey, signature, this.ledger) : undefined;
  }

  fits({ signature, storageKey }: Requests): boolean {
    return signature === this.#signature && storageKey === this.#storageKey;
  }

  /** Whether a game in the other seat can go on in this one: same player, same settings. */
  inherits(other: Seat<T>): boolean {
    return other.ledger === this.ledger && other.#signature === this.#signature;
  }
}
