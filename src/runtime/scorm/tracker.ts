import { Localize } from '../../kit/kernel/localize.js';
import type { Activity, Change } from '../activity/activity.js';
import type { ReportLine } from '../activity/report.js';
import { better, grade, UNGRADED, type Requirements, type Standing } from '../activity/standing.js';
import { Gradebook } from './gradebook.js';
import type { Lms } from './lms.js';
import { readSuspended, type Suspended } from './suspended.js';
import { Practice } from './practice.js';
import { dealSomethingElse } from './preview.js';

/** How long a move may wait for its commit. */
const COMMIT_DELAY_MS = 1000;
/** A commit may block the page until the server answers, which a real-time game can seldom afford. */
const REAL_TIME_COMMIT_DELAY_MS = 10_000;
const RETRY_DELAY_MS = 5000;

/** Whether a visit's work reaches the LMS, or else why not. */
export type Recording = 'on' | 'refused' | 'preview' | 'review' | 'no session';

export interface TrackerOptions {
  lms: Lms | undefined;
  requirements: Requirements;
  localize(): Localize;
  /** Called whenever one of the tracker's fields may have changed. */
  onChange(): void;
}

/** Ties an activity to an LMS for one visit: resumes it, keeps it and grades it. */
export class Tracker {
  recording: Recording = 'no session';
  /** Whether kept work could not be used. The player is told until their first move. */
  isWorkLost = false;
  readonly practice: Practice;
  readonly #activity: Activity;
  /** What the LMS gave back, and what could be read of it. */
  readonly #suspendedText: string;
  readonly #suspended: Suspended | undefined;
  readonly #options: TrackerOptions;
  /** There is none on a visit that does not count, nor once the visit is over. */
  #gradebook: Gradebook | undefined;
  /** How the learner stood when this visit began, or when its session ended. */
  #standing = UNGRADED;
  readonly #reported = new Set<string>();
  #isResuming = true;
  #isRealTime = false;
  #isOffline = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(activity: Activity, options: TrackerOptions) {
    this.#activity = activity;
    this.#options = options;
    this.#suspendedText = options.lms?.get('cmi.suspend_data') ?? '';
    this.#suspended = readSuspended(this.#suspendedText);
    this.practice = new Practice(activity, options.requirements.days, this.#suspended?.practice);
  }

  /** What is on the learner's record. */
  get standing(): Standing {
    return this.#gradebook?.standing ?? this.#standing;
  }

  async start(): Promise<void> {
    const { lms } = this.#options;
    const suspended = this.#suspended;
    if (lms) this.#open(lms, suspended);
    const isPreview = this.recording === 'preview';
    if (isPreview) dealSomethingElse(this.#activity);
    this.#activity.watch((change) => this.#changed(change));
    this.#options.onChange();

    // Work that was left unfinished is the game that counts, which a preview must not show either.
    if (!isPreview)
      this.isWorkLost = suspended ? !(await this.#resume(suspended)) : !!this.#suspendedText;
    this.#isResuming = false;
    this.#changed('load');
    if (!isPreview) this.practice.offerTodays();
  }

  async #resume({ saved }: Suspended): Promise<boolean> {
    this.practice.remind();
    return !saved || this.#activity.load(saved);
  }

  /** What the activity has earned, once the teacher's other requirements are applied. */
  get #earned(): Standing {
    const { standing } = this.#activity;
    // Moodle would only let the pupil review an activity that is complete.
    if (this.practice.daysLeft) return { ...UNGRADED, score: standing.score };
    // An earlier visit may have kept no verdict, and the teacher may have lowered the mark since.
    const earlier = grade(this.standing.score, false, this.#options.requirements);
    return earlier.hasPassed && earlier.score !== null ? better(standing, earlier) : standing;
  }

  #open(lms: Lms, suspended: Suspended | undefined): void {
    const { mode } = lms;
    window.addEventListener('pagehide', () => this.#leave(lms), { once: true });
    if (mode !== 'normal') {
      this.recording = mode;
      this.#standing = better(lms.standing, suspended?.standing ?? UNGRADED);
      const data = mode === 'preview' ? lms.dialect.preview((name) => lms.get(name)) : {};
      if (Object.keys(data).length && lms.set(data)) lms.commit();
      return;
    }

    const gradebook = new Gradebook(lms, suspended, {
      save: (maxLength) => (this.#isResuming ? undefined : this.#activity.save(maxLength)),
      practice: () => this.practice.toKeep,
    });
    this.#gradebook = gradebook;
    gradebook.enter(this.#earned);

    gradebook.stopwatch.lap(!document.hidden);
    document.addEventListener('visibilitychange', () => {
      gradebook.stopwatch.lap(!document.hidden);
      // A phone may close a hidden page without a word.
      if (document.hidden) this.#commit();
    });
    // Only the events tell: `navigator.onLine` is false wherever an LMS runs with no network at all.
    for (const type of ['online', 'offline']) {
      window.addEventListener(type, () => {
        this.#isOffline = type === 'offline';
        this.#commit();
      });
    }
    this.#commit();
  }

  #changed(change: Change): void {
    if (this.#isResuming) return;
    if (change === 'tick') this.#isRealTime = true;
    else if (change !== 'move') this.#isRealTime = false;
    if (change !== 'load' && change !== 'deal') this.isWorkLost = false;

    if (change !== 'tick') {
      const lines = this.#takeNewLines();
      this.#gradebook?.enter(this.#earned, change === 'load' ? [] : lines);
      if (this.#gradebook) this.#gradebook.objectives = this.#activity.objectives;
    }
    if (change === 'end') return this.#commit();
    if (change !== 'tick') this.#gradebook?.keep();
    this.#commitIn(this.#isRealTime ? REAL_TIME_COMMIT_DELAY_MS : COMMIT_DELAY_MS);
    this.#options.onChange();
  }

  #takeNewLines(): ReportLine[] {
    // Where a question has to fit in an id, which is ASCII, it is in English.
    const isInId = !this.#options.lms?.dialect.hasDescription;
    const lines: ReportLine[] = [];
    for (const line of this.#activity.report(isInId ? new Localize() : this.#options.localize())) {
      if (!this.#reported.has(line.key)) lines.push(line);
      this.#reported.add(line.key);
    }
    return lines;
  }

  #commitIn(delayMs: number): void {
    if (this.#gradebook) this.#timer ??= setTimeout(() => this.#commit(), delayMs);
  }

  #commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#gradebook) {
      // Offline, Moodle would answer "true", lose the grade, and never send it again.
      const isKept = !this.#isOffline && this.#gradebook.commit();
      this.recording = isKept ? 'on' : 'refused';
      if (!isKept) this.#commitIn(RETRY_DELAY_MS);
    }
    this.#options.onChange();
  }

  #leave(lms: Lms): void {
    // An app that works offline may yet keep it.
    this.#gradebook?.commit();
    lms.finish();
    // The browser's Back button can bring this page back to life, but not its session.
    this.#standing = this.standing;
    this.#gradebook = undefined;
    this.recording = 'no session';
    this.#commit();
  }
}
