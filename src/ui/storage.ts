import { seedKey } from '../core/deal.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Ledger, LedgerEntry } from '../core/ledger.js';
import { openMatch, type Match } from '../core/match.js';
import { hash } from '../core/random.js';

/** The format is described in docs/records.md. Every later version must still read it. */
interface Entry {
  /** The fingerprint of the author's settings when this was stored. */
  author: number;
  ledger: LedgerEntry[];
  record?: string | undefined;
}

/** One game's place in `localStorage`. Where that is blocked or full, the game plays on without. */
export class Store<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #author: number;
  readonly #ledger: Ledger;
  /** `undefined` once writing here would destroy something. */
  #key: string | undefined;
  /** Whether a stored game could not be used, so the player should be told. */
  hasSetAside = false;

  constructor(game: Game<T>, storageKey: string, author: number, ledger: Ledger) {
    this.#game = game;
    this.#key = `game-widgets:${game.tag}:${storageKey}`;
    this.#author = author;
    this.#ledger = ledger;
  }

  /** The stored game, if there is one to resume. */
  open(): Match<T> | undefined {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.#key!);
      if (text === null) return undefined;
      const { author, ledger, record } = JSON.parse(text) as Entry;
      this.#ledger.merge(ledger);
      if (record === undefined) return undefined;
      const match = openMatch(this.#game, record);
      if (author === this.#author) {
        const isStaleDaily = (seedKey(match.settings.seed) ?? match.saved.key) !== match.saved.key;
        return isStaleDaily ? undefined : match;
      }
      if (!match.moveCount) return undefined;
    } catch {
      // Storage is blocked, and there is no text, or the text is not a game that we can read.
    }
    if (text !== null) this.#setAside(text);
    return undefined;
  }

  write(record: string | undefined): void {
    const entry: Entry = { author: this.#author, ledger: this.#ledger.entries, record };
    if (this.#key) put(this.#key, JSON.stringify(entry));
  }

  #setAside(text: string): void {
    this.hasSetAside = true;
    if (put(`${this.#key}:aside:${hash(text)}`, text)) this.write(undefined);
    else this.#key = undefined;
  }
}

function put(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
