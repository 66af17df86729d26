import { Stopwatch } from '../../ui/session/stopwatch.js';
import { rawScore, type Data, type Standing } from './dialects.js';
import { better } from './grading.js';
import type { Lms } from './lms.js';

/** An LMS need not hold more. */
const MAX_INTERACTIONS = 250;

/** A learner's line in the LMS: status, score, time and a row for each graded game. */
export class Gradebook {
  /** The time for which the page has been in view. */
  readonly stopwatch = new Stopwatch({ timePlayed: 0 });
  readonly #lms: Lms;
  #standing: Standing;
  /** What the LMS has yet to accept. It is offered again at each commit. */
  #waiting: Data;

  constructor(lms: Lms, rememberedScore: number | null) {
    const { dialect } = lms;
    const raw = parseFloat(lms.get(`${dialect.core}.score.raw`));
    const status = dialect.readStatus((element) => lms.get(element));
    this.#lms = lms;
    this.#standing = better(
      { ...status, score: raw >= 0 ? Math.min(raw / 100, 1) : null },
      { ...status, score: rememberedScore },
    );
    this.#waiting = {
      // With no status an LMS completes whoever leaves, and with no exit it forgets them.
      ...(!status.isComplete && dialect.status(status)),
      [`${dialect.core}.exit`]: 'suspend',
    };
  }

  get bestScore(): number | null {
    return this.#standing.score;
  }

  /** Enters a deal's first finish. The best of them stands. */
  enter(tag: string, earned: Standing, durationMs: number): void {
    const { dialect } = this.#lms;
    const standing = (this.#standing = better(this.#standing, earned));
    this.#waiting = {
      ...this.#waiting,
      ...(standing.score !== null && dialect.score(standing.score)),
      ...dialect.status(standing),
    };
    if (earned.score !== null) this.#addInteraction(tag, earned, durationMs);
  }

  /** Returns `false` if the LMS is known not to have kept everything. */
  commit(): boolean {
    const { core, duration } = this.#lms.dialect;
    const isTaken = this.#lms.set(this.#waiting);
    if (isTaken) this.#waiting = {};
    this.#lms.set({ [`${core}.session_time`]: duration(this.stopwatch.elapsed) });
    return this.#lms.commit() && isTaken;
  }

  /** Interactions are optional in SCORM 1.2, so a refusal here is no fault. */
  #addInteraction(tag: string, { score, isComplete, hasPassed }: Standing, durationMs: number) {
    const { response, miss, duration } = this.#lms.dialect;
    const count = parseInt(this.#lms.get('cmi.interactions._count'));
    if (!(count < MAX_INTERACTIONS)) return;
    const row = `cmi.interactions.${count}`;
    this.#lms.set({
      [`${row}.id`]: `${tag}-${count + 1}`,
      [`${row}.type`]: 'numeric',
      [`${row}.${response}`]: rawScore(score!),
      [`${row}.result`]: (hasPassed ?? isComplete) ? 'correct' : miss,
      [`${row}.latency`]: duration(durationMs),
    });
  }
}
