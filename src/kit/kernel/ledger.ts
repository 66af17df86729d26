import type { GameTypes } from './game.js';
import type { Match } from './match.js';
import { hash } from './random.js';

/** Enough for a course's worth of puzzles, and small enough to store on every move. */
const MAX_ENTRIES = 300;

const FRESH_FROM = 'first deal of the latest try';

export type LedgerEntry = [id: number, count: number];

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
      if (!Number.isInteger(count) || count <= (this.#counts.get(id) ?? 0)) continue;
      // It goes to the end, so the counts that are dropped are those left alone the longest.
      this.#counts.delete(id);
      this.#counts.set(id, count);
    }
  }

  get(name: string): number {
    return this.#counts.get(hash(name)) ?? 0;
  }

  /** Raises the count of this name to at least `count`, and returns where it stands. */
  raise(name: string, count: number): number {
    this.merge([[hash(name), count]]);
    return this.get(name);
  }

  /** Notes a match's penalties, and returns them with any that its deal earned before. */
  note<T extends GameTypes>({ game, position, settings, saved }: Match<T>): number[] | undefined {
    const freshFrom = this.get(FRESH_FROM);
    const ofTry = freshFrom && saved.deal >= freshFrom ? ` from deal ${freshFrom}` : '';
    return game
      .penaltyNames?.(position, settings, `${saved.key}:${saved.deal}`)
      .map((name, i) => this.raise(name + ofTry, position.penalties![i]!));
  }

  /** The deals after this finished one are another try, which shares no penalties with it. */
  beginFreshTry<T extends GameTypes>(
    { game, settings, saved }: Match<T>,
    isOffered: boolean,
  ): void {
    const isAllowed = game.allowsFreshTry?.(settings);
    if (isAllowed === 'always' || (isAllowed && isOffered)) this.raise(FRESH_FROM, saved.deal + 1);
  }

  /** Gives an unfinished match the penalties that its deal has earned elsewhere. */
  carryInto<T extends GameTypes>(match: Match<T>): void {
    const penalties = this.note(match) ?? [];
    const isBehind = penalties.some((count, i) => count !== match.position.penalties![i]);
    if (isBehind && !match.isOver) match.setPenalties(penalties);
  }
}
