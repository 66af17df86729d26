// What a package keeps in `suspend_data`. The format is described in docs/reference/scorm.md.
import { encode, ensure, Reader } from '../../kit/kernel/codec.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import { UNGRADED, type Standing } from '../activity/standing.js';

const VERSION = 2;
/** The limit of SCORM 1.2. It serves for 2004 too, so that both behave alike. */
const MAX_LENGTH = 4096;
const SCORE_STEPS = 10_000;
const VERDICTS = [null, false, true];
const SEPARATOR = '-';

export interface Memory {
  /** Some systems lose it, and some never give it back. */
  standing: Standing;
  /** How many interactions the LMS holds, which some never tell either. */
  interactions: number;
  /** What the activity saved. */
  progress: string;
}

/**
 * `save` gives the activity's progress within a length. `stamp` makes the text differ from the last:
 * Moodle never sends a value twice, even if it was lost the first time.
 */
export function writeMemory(
  { standing, interactions }: Omit<Memory, 'progress'>,
  stamp: number,
  save: (maxLength: number) => string,
): string {
  const { score, isComplete, hasPassed } = standing;
  const steps = score === null ? 0 : Math.round(score * SCORE_STEPS) + 1;
  const numbers = [VERSION, stamp, steps, +isComplete, VERDICTS.indexOf(hasPassed), interactions];
  const head = encode(numbers) + SEPARATOR;
  return head + save(MAX_LENGTH - head.length);
}

/** `undefined` for text that is empty, damaged or from a newer version. */
export function readMemory(text: string): Memory | undefined {
  const [head = '', ...rest] = text.split(SEPARATOR);
  const progress = rest.join(SEPARATOR);
  const memory = attempt((): Memory => {
    const reader = new Reader(head);
    const version = reader.next(VERSION);
    ensure(version && rest.length);
    // The stamp. Version 1 had a hash of the settings here, which the record itself makes needless.
    reader.next();
    const steps = reader.next(SCORE_STEPS + 1);
    const score = steps ? (steps - 1) / SCORE_STEPS : null;
    if (version === 1) return fromVersion1(score, reader, progress);

    const isComplete = !!reader.next(1);
    const hasPassed = VERDICTS[reader.next(VERDICTS.length - 1)] ?? null;
    const interactions = reader.next();
    ensure(reader.done);
    return { standing: { score, isComplete, hasPassed }, interactions, progress };
  });
  return memory instanceof Problem ? undefined : memory;
}

/** The rest of its head is that of a game's progress, but for the time of the last move. */
function fromVersion1(score: number | null, reader: Reader, record: string): Memory {
  const numbers = [0];
  while (!reader.done) numbers.push(reader.next());
  const progress = encode(numbers) + SEPARATOR + record;
  return { standing: { ...UNGRADED, score }, interactions: 0, progress };
}
