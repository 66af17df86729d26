// What a package keeps in `suspend_data`. The format is described in docs/hosts.md.
import { counted, encode, Reader } from '../../core/codec.js';
import type { LedgerEntry } from '../../core/ledger.js';
import { range } from '../../core/lists.js';
import { attempt, Problem } from '../../core/problem.js';

const VERSION = 1;
/** The limit of SCORM 1.2. It serves for 2004 too, so that both behave alike. */
const MAX_LENGTH = 4096;
/** These take about 1,000 characters at most, which leaves the rest for the game. */
const MAX_LEDGER_ENTRIES = 100;
const SCORE_STEPS = 10_000;
const SEPARATOR = '-';

export interface Memory {
  /** Differs when the teacher has changed the settings, or a daily seed's day has passed. */
  setup: number;
  /** The best score, in case the LMS does not give it back. */
  score: number | null;
  /**
   * Whether the record's deal has been finished before. A package has no way back to an earlier
   * deal, so nothing need be known about those.
   */
  isGraded: boolean;
  /** Hints and wrong answers, for the puzzles that come round again. */
  ledger: LedgerEntry[];
}

const writeHead = ({ setup, score, isGraded }: Memory, ledger: LedgerEntry[]): string =>
  encode([
    VERSION,
    setup,
    score === null ? 0 : Math.round(score * SCORE_STEPS) + 1,
    +isGraded,
    ...counted(ledger.flat()),
  ]) + SEPARATOR;

/** `save` gives the game's record, within a length if it can. */
export function writeMemory(memory: Memory, save: (maxLength: number) => string): string {
  const ledger = memory.ledger.slice(-MAX_LEDGER_ENTRIES);
  const room = () => MAX_LENGTH - writeHead(memory, ledger).length;
  const record = save(room());
  // A record can drop its moves but not its position, so a huge one pushes out the oldest marks.
  while (ledger.length && record.length > room()) ledger.shift();
  return writeHead(memory, ledger) + record;
}

/** `undefined` for text that is empty, damaged or from a newer version. */
export function readMemory(text: string): (Memory & { record: string }) | undefined {
  const [head = '', record = ''] = text.split(SEPARATOR);
  const reader = new Reader(head);
  const memory = attempt(() => {
    if (reader.next() !== VERSION) return undefined;
    const setup = reader.next();
    const score = reader.next(SCORE_STEPS + 1);
    const isGraded = !!reader.next(1);
    const numbers = reader.list(2 * MAX_LEDGER_ENTRIES);
    const ledger = range(numbers.length >> 1).map((i): LedgerEntry => [
      numbers[2 * i]!,
      numbers[2 * i + 1]!,
    ]);
    return { setup, score: score ? (score - 1) / SCORE_STEPS : null, isGraded, ledger, record };
  });
  return memory instanceof Problem ? undefined : memory;
}
