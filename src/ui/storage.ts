import { seedKey } from '../core/deal.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Ledger, LedgerEntry } from '../core/ledger.js';
import { openMatch, type Match } from '../core/match.js';
import { hash } from '../core/random.js';

/** The format is described in docs/records.md. Every later version must still read it. */
interface Entry {
  /** The signature of the author's settings when this was stored. */
  author: number;
  ledger: LedgerEntry[];
  record?: string | undefined;
}

/** Storage may be blocked or full, and what it holds may be anything. The game plays on regardless. */
function quietly<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

const read = (key: string) => quietly(() => localStorage.getItem(key));

/** One game's place in `localStorage`. Nothing there changes until a match is dealt and claims it. */
export class Store<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #key: string;
  readonly #author: number;
  readonly #ledger: Ledger;
  /** A stored game that cannot be used, and where it must go before anything is written. */
  #inTheWay: [key: string, text: string] | undefined;
  /** Where the game being resumed had been set aside. */
  #restoredFrom: string | undefined;
  /** Whether a stored game could not be used, so the player should be told. */
  hasSetAside = false;

  constructor(game: Game<T>, storageKey: string, author: number, ledger: Ledger) {
    this.#game = game;
    this.#key = `game-widgets:${game.tag}:${storageKey}`;
    this.#author = author;
    this.#ledger = ledger;
  }

  /** The game to resume, if any. `suits` may vouch for one whose settings were spelt another way. */
  open(suits: (match: Match<T>) => boolean): Match<T> | undefined {
    const text = read(this.#key);
    const [entry, match] = this.#parse(text) ?? [];
    if (match && (entry!.author === this.#author || suits(match))) return unlessStale(match);
    if (text && (!entry || match?.moveCount))
      this.#inTheWay = [this.#asideKey(entry?.author ?? hash(text)), text];

    // The author may have gone back to settings that a game was set aside with.
    const aside = this.#asideKey(this.#author);
    const earlier = this.#parse(read(aside))?.[1];
    if (earlier) this.#restoredFrom = aside;
    return earlier && unlessStale(earlier);
  }

  /** Sets aside whatever is in the way. If that fails, it stays, and nothing is stored. */
  claim(): void {
    if (!this.#inTheWay) return;
    this.hasSetAside = !this.#restoredFrom;
    quietly(() => {
      localStorage.setItem(...this.#inTheWay!);
      this.#inTheWay = undefined;
      this.write(undefined);
    });
  }

  write(record: string | undefined): void {
    if (this.#inTheWay) return;
    // Another tab may have earned marks in the meantime.
    quietly(() => this.#ledger.merge((JSON.parse(read(this.#key)!) as Entry).ledger));
    quietly(() => {
      const entry: Entry = { author: this.#author, ledger: this.#ledger.entries, record };
      localStorage.setItem(this.#key, JSON.stringify(entry));
      if (record && this.#restoredFrom) localStorage.removeItem(this.#restoredFrom);
      if (record) this.#restoredFrom = undefined;
    });
  }

  #asideKey(name: number): string {
    return `${this.#key}:aside:${name}`;
  }

  #parse(text: string | null | undefined): [Entry, Match<T>?] | undefined {
    return quietly(() => {
      const entry = JSON.parse(text!) as Entry;
      this.#ledger.merge(entry.ledger);
      return entry.record === undefined ? [entry] : [entry, openMatch(this.#game, entry.record)];
    });
  }
}

/** Yesterday's daily game is not resumed. */
const unlessStale = <T extends GameTypes>(match: Match<T>): Match<T> | undefined =>
  (seedKey(match.settings.seed) ?? match.saved.key) === match.saved.key ? match : undefined;
