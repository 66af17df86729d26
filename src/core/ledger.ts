import type { GameTypes } from './game.js';
import type { Match } from './match.js';
import { hash } from './random.js';

/** Enough for a course's worth of puzzles, and small enough to store on every move. */
const MAX_ENTRIES = 300;

export type LedgerEntry = [id: number, count: number];

interface Marked {
  marks: number[];
}

/**
 * Counts that outlive a match and only ever rise: the hints and wrong answers of each deal, so that
 * dealing it again cannot wash a score clean, and best scores.
 */
export class Ledger {
  readonly #counts = new Map<number, number>();

  get entries(): LedgerEntry[] {
    return [...this.#counts].slice(-MAX_ENTRIES);
  }

  merge(entries: readonly LedgerEntry[]): void {
    for (const [id, count] of entries) {
      if (count > (this.#counts.get(id) ?? 0)) this.#counts.set(id, count);
    }
  }

  /** Raises the count of this name to at least `count`, and returns where it stands. */
  raise(name: string, count: number): number {
    this.merge([[hash(name), count]]);
    return this.#counts.get(hash(name)) ?? 0;
  }

  /** Notes a match's marks, and returns them with any that its deal earned before. */
  note<T extends GameTypes>({ game, position, settings, saved }: Match<T>): number[] | undefined {
    return game
      .markNames?.(position, settings, `${saved.key}:${saved.deal}`)
      .map((name, i) => this.raise(name, (position as Marked).marks[i]!));
  }

  /** Gives a match that was just dealt the marks that its deal has already earned. */
  carryInto<T extends GameTypes>(match: Match<T>): void {
    const marks = this.note(match);
    if (marks) match.position = match.saved.checkpoint = { ...match.position, marks };
  }
}
