// Where a pupil has got to in a game, for their next visit. The format is described in docs/reference/formats.md.
import { counted, encode, ensure, Reader } from '../../kit/kernel/codec.js';
import { range } from '../../kit/kernel/data.js';
import type { LedgerEntry } from '../../kit/kernel/ledger.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';

/** These take about 1,000 characters at most, which leaves the rest for the game. */
const MAX_LEDGER_ENTRIES = 100;
const MINUTE_MS = 60_000;
const SEPARATOR = '-';

export interface Bookmark {
  /** When the last move was made, by the device's clock. It is kept to the minute. */
  playedAt: number;
  /** Whether the record's deal has been finished before. */
  isGraded: boolean;
  /** Hints and wrong answers, for the puzzles that come round again. */
  ledger: LedgerEntry[];
  record: string;
  /** Another day's game, left unfinished. */
  aside?: string | undefined;
}

/** `save` gives the game's record, within a length if it can. */
export function writeBookmark(
  { playedAt, isGraded, ledger: all, aside }: Omit<Bookmark, 'record'>,
  save: (maxLength: number) => string,
  maxLength: number,
): string {
  const ledger = all.slice(-MAX_LEDGER_ENTRIES);
  const head = () =>
    encode([Math.floor(playedAt / MINUTE_MS), +isGraded, ...counted(ledger.flat())]) + SEPARATOR;
  const record = save(maxLength - head().length);
  // A record can drop its moves but not its position, so a huge one pushes out the oldest entries.
  while (ledger.length && head().length + record.length > maxLength) ledger.shift();
  const text = head() + record;
  return aside && text.length + aside.length < maxLength ? text + SEPARATOR + aside : text;
}

/** `undefined` for text that is damaged. The records are checked when they are loaded. */
export function readBookmark(text: string): Bookmark | undefined {
  const [head = '', record, aside] = text.split(SEPARATOR);
  const bookmark = attempt(() => {
    const reader = new Reader(head);
    const playedAt = reader.next() * MINUTE_MS;
    const isGraded = !!reader.next(1);
    const numbers = reader.list(2 * MAX_LEDGER_ENTRIES);
    ensure(record && reader.done && numbers.length % 2 === 0);
    const ledger = range(numbers.length / 2).map((i): LedgerEntry => [
      numbers[2 * i]!,
      numbers[2 * i + 1]!,
    ]);
    return { playedAt, isGraded, ledger, record, aside };
  });
  return bookmark instanceof Problem ? undefined : bookmark;
}
