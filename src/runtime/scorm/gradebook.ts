import { range } from '../../kit/kernel/data.js';
import { Stopwatch } from '../../kit/session/stopwatch.js';
import type { Objective, ReportLine } from '../activity/report.js';
import { better, UNGRADED, type Standing } from '../activity/standing.js';
import type { Data } from './dialects.js';
import { interaction } from './interactions.js';
import type { Lms } from './lms.js';
import { writeSuspended, type KeptPractice, type Suspended } from './suspended.js';

/** An LMS need not hold more. */
const MAX_INTERACTIONS = 250;
const MAX_OBJECTIVES = 100;

/** Where the gradebook gets what it suspends. */
export interface Suspendable {
  /** An answer of nothing leaves what the LMS holds. */
  save(maxLength: number): string | undefined;
  practice(): KeptPractice;
}

/** A learner's line in the LMS. It sends whatever the LMS has yet to accept, at each commit. */
export class Gradebook {
  /** The time for which the page has been in view. */
  readonly stopwatch = new Stopwatch({ timePlayed: 0 });
  standing: Standing;
  objectives: readonly Objective[] = [];
  readonly #lms: Lms;
  readonly #source: Suspendable;
  /** What the LMS is taken to hold. */
  readonly #accepted: Data;
  /** The ids of the objectives that the LMS holds, in its order. */
  #objectiveIds: string[] | undefined;
  #saved: string;
  #interactions: number;
  readonly #unsent: ReportLine[] = [];
  #commits = 0;

  constructor(lms: Lms, suspended: Suspended | undefined, source: Suspendable) {
    const { dialect, standing: held } = lms;
    this.#lms = lms;
    this.#source = source;
    this.standing = better(held, suspended?.standing ?? UNGRADED);
    // An open activity's status is always sent: with none, an LMS completes whoever leaves.
    this.#accepted = {
      ...(held.isComplete && dialect.status(held)),
      ...(held.score !== null && this.#scoreData(held.score)),
    };
    this.#saved = suspended?.saved ?? '';
    const count = parseInt(lms.get('cmi.interactions._count'));
    this.#interactions = Number.isNaN(count) ? (suspended?.interactions ?? 0) : count;
  }

  /** The best standing stays. */
  enter(standing: Standing, lines: readonly ReportLine[] = []): void {
    this.standing = better(this.standing, standing);
    this.#unsent.push(...lines);
  }

  /** Hands the activity as it stands to the LMS, which holds it until the next commit. */
  keep(): boolean {
    const interactions = Math.min(this.#interactions + this.#unsent.length, MAX_INTERACTIONS);
    const { standing } = this;
    const practice = this.#source.practice();
    const text = writeSuspended(
      { standing, interactions, practice },
      this.#commits,
      (maxLength) => {
        return (this.#saved = this.#source.save(maxLength) ?? this.#saved);
      },
    );
    const isEmpty = !this.#saved && !practice.knowledge && standing.score === null;
    return isEmpty || this.#send({ 'cmi.suspend_data': text });
  }

  /** Returns `false` if the LMS is known not to have kept everything that matters. */
  commit(): boolean {
    const { core, duration } = this.#lms.dialect;
    this.#commits++;
    // With no exit an LMS forgets the learner. One that refuses it keeps them all the same.
    this.#send({ [`${core}.exit`]: 'suspend' });
    const isTaken = [this.keep(), this.#sendStanding()].every(Boolean);
    if (isTaken) {
      this.#sendObjectives();
      this.#sendInteractions();
    }
    this.#send({ [`${core}.session_time`]: duration(this.stopwatch.elapsed) });
    return this.#lms.commit() && isTaken;
  }

  #scoreData(score: number): Data {
    const { needed, optional } = this.#lms.dialect.score(score);
    return { ...needed, ...optional };
  }

  #sendStanding(): boolean {
    const { dialect } = this.#lms;
    const { score, isComplete, hasPassed } = this.standing;
    const status = dialect.status(this.standing);
    if (score === null) return this.#send(status);

    const { needed, optional } = dialect.score(score);
    // Moodle checks a rule such as "Passed" only when a score arrives, against the status that it
    // already holds, or when a status replaces "completed".
    if (isComplete && !this.#holds(status)) {
      if (!this.#holds(needed)) this.#commitAhead(status);
      else if (hasPassed) this.#commitAhead(dialect.status({ score, isComplete, hasPassed: null }));
    }
    const isTaken = [this.#send(status), this.#send(needed)].every(Boolean);
    this.#send(optional);
    return isTaken;
  }

  #commitAhead(status: Data): void {
    if (this.#send(status)) this.#lms.commit();
  }

  /** Objectives are optional in SCORM 1.2, so a refusal here is no fault. */
  #sendObjectives(): void {
    const lms = this.#lms;
    for (const objective of this.objectives) {
      const ids = (this.#objectiveIds ??= this.#readObjectiveIds());
      const isNew = !ids.includes(objective.id);
      if (isNew && !lms.set({ [`cmi.objectives.${ids.length}.id`]: objective.id })) return;
      if (isNew) ids.push(objective.id);
      this.#send(lms.dialect.objective(`cmi.objectives.${ids.indexOf(objective.id)}`, objective));
    }
  }

  /** An LMS that tells none is sent the same ones in the same order, and so overwrites them. */
  #readObjectiveIds(): string[] {
    const count = Math.min(parseInt(this.#lms.get('cmi.objectives._count')) || 0, MAX_OBJECTIVES);
    return range(count).map((row) => this.#lms.get(`cmi.objectives.${row}.id`));
  }

  /** So are interactions. */
  #sendInteractions(): void {
    for (const line of this.#unsent
      .splice(0)
      .slice(0, Math.max(0, MAX_INTERACTIONS - this.#interactions)))
      this.#lms.set(interaction(line, this.#interactions++, this.#lms.dialect));
  }

  #holds(data: Data): boolean {
    return Object.entries(data).every(([element, value]) => this.#accepted[element] === value);
  }

  /** Sets each element that has changed, and returns whether the LMS now holds them all. */
  #send(data: Data): boolean {
    for (const [element, value] of Object.entries(data)) {
      if (this.#accepted[element] !== value && this.#lms.set({ [element]: value }))
        this.#accepted[element] = value;
    }
    return this.#holds(data);
  }
}
