// What a package keeps in `suspend_data`. The format is described in docs/reference/formats.md.
import { encode, ensure, Reader } from '../../kit/kernel/codec.js';
import type { Day } from '../../kit/kernel/days.js';
import { SCORE_STEPS } from '../../kit/kernel/grading.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import { UNGRADED, type Standing } from '../activity/standing.js';

const PLAIN_VERSION = 2;
/** Only the data of a pupil who has played an adaptive game has this format. */
const PRACTICE_VERSION = 3;
/** The limit of SCORM 1.2. It serves for 2004 too, so that both behave alike. */
const MAX_LENGTH = 4096;
const VERDICTS = [null, false, true];
const SEPARATOR = '-';

export interface KeptPractice {
  /** What the pupil knows. It outlasts a change of the teacher's settings. */
  knowledge: string;
  /** On how many days an adaptive game has been finished, and the last of them. */
  days: number;
  lastDay: Day;
}

export const NO_PRACTICE: KeptPractice = { knowledge: '', days: 0, lastDay: 0 };

export interface Suspended {
  /** Some systems lose it, and some never give it back. */
  standing: Standing;
  /** How many interactions the LMS holds, which some never tell either. */
  interactions: number;
  practice: KeptPractice;
  /** What the activity saved. */
  saved: string;
}

/**
 * `save` gives the activity's work within a length. `stamp` makes the text differ from the last:
 * Moodle never sends a value twice, even if it was lost the first time.
 */
export function writeSuspended(
  { standing, interactions, practice }: Omit<Suspended, 'saved'>,
  stamp: number,
  save: (maxLength: number) => string,
): string {
  const { score, isComplete, hasPassed } = standing;
  const steps = score === null ? 0 : Math.round(score * SCORE_STEPS) + 1;
  const numbers = [stamp, steps, +isComplete, VERDICTS.indexOf(hasPassed), interactions];
  const { knowledge, days, lastDay } = practice;
  const fields =
    knowledge || days
      ? [encode([PRACTICE_VERSION, ...numbers, days, lastDay]), knowledge]
      : [encode([PLAIN_VERSION, ...numbers])];
  const head = fields.join(SEPARATOR) + SEPARATOR;
  return head + save(MAX_LENGTH - head.length);
}

/** `undefined` for text that is empty, damaged or from a newer version. */
export function readSuspended(text: string): Suspended | undefined {
  const [head = '', ...rest] = text.split(SEPARATOR);
  const suspended = attempt((): Suspended => {
    const reader = new Reader(head);
    const version = reader.next(PRACTICE_VERSION);
    const knowledge = version === PRACTICE_VERSION ? rest.shift()! : '';
    ensure(version && rest.length);
    const saved = rest.join(SEPARATOR);
    // The stamp. Version 1 had a hash of the settings here, which the record itself makes needless.
    reader.next();
    const steps = reader.next(SCORE_STEPS + 1);
    const score = steps ? (steps - 1) / SCORE_STEPS : null;
    if (version === 1) return fromVersion1(score, reader, saved);

    const isComplete = !!reader.next(1);
    const hasPassed = VERDICTS[reader.next(VERDICTS.length - 1)] ?? null;
    const interactions = reader.next();
    const practice =
      version === PRACTICE_VERSION
        ? { knowledge, days: reader.next(), lastDay: reader.next() }
        : NO_PRACTICE;
    ensure(reader.done);
    return { standing: { score, isComplete, hasPassed }, interactions, practice, saved };
  });
  return suspended instanceof Problem ? undefined : suspended;
}

/** The rest of its head is that of a game's bookmark, but for the time of the last move. */
function fromVersion1(score: number | null, reader: Reader, record: string): Suspended {
  const numbers = [0];
  while (!reader.done) numbers.push(reader.next());
  const saved = encode(numbers) + SEPARATOR + record;
  return { standing: { ...UNGRADED, score }, interactions: 0, practice: NO_PRACTICE, saved };
}
