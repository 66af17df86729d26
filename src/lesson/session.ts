import type { AnyGame } from '../kit/element/hosted.js';
import { ensure } from '../kit/kernel/codec.js';
import { sum } from '../kit/kernel/data.js';
import type { Day } from '../kit/kernel/days.js';
import type { Localize } from '../kit/kernel/localize.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { MAX_RECORD_LENGTH } from '../kit/kernel/record.js';
import { dayOfSteps, otherDayOf, type OtherDay } from './days.js';
import type { HostedLesson, LessonQuestion } from './hosted.js';
import { identityOf } from './identity.js';
import { PlanReader, readInputs, type LessonInputs } from './plan-reader.js';
import type { Plan } from './plan.js';
import {
  isBegun,
  NOT_BEGUN,
  questionsOf,
  scoreOf,
  type LessonScore,
  type Progress,
} from './progress.js';
import {
  checkRoom,
  isPlayable,
  readLessonRecord,
  stepsFor,
  writeLessonRecord,
  type SavedLesson,
} from './record.js';
import type { StepPlayer } from './step-player.js';
import { StepFinder, type Step } from './steps.js';
import { namesOn, ProgressStore } from './store.js';

type LessonStatus =
  /** The loader is bringing a game, or the code that reads its settings. */
  | { is: 'fetching' }
  | { is: 'refused'; problem: Problem }
  | { is: 'open'; plan: Plan; names: string[] };

/** A lesson under way: its steps, what has been earned in each, and its record. */
export class LessonSession implements HostedLesson {
  status: LessonStatus = { is: 'fetching' };
  steps: Step[] = [];
  store = new ProgressStore(null);
  /** Whether the steps or their settings may have changed since they were last read. */
  isStale = true;
  /** Loading a step's game sends events, whose listeners must not count the steps yet to load. */
  isLoading = false;

  readonly #finder: StepFinder;
  readonly #reader: PlanReader;
  #inputs = '';

  constructor(lesson: Element, onChange: () => void) {
    const changed = () => {
      this.isStale = true;
      onChange();
    };
    this.#finder = new StepFinder(lesson, changed);
    this.#reader = new PlanReader(changed);
  }

  get step(): number {
    return Math.max(Math.min(this.store.step, this.steps.length - 1), 0);
  }

  get players(): (StepPlayer | undefined)[] {
    return this.steps.map(({ players }) => players[0]);
  }

  get games(): (AnyGame | undefined)[] {
    return this.players.map((player) => player?.element);
  }

  get plan(): Plan | undefined {
    return this.status.is === 'open' ? this.status.plan : undefined;
  }

  get progress(): Progress[] {
    return this.status.is === 'open' ? this.status.names.map((name) => this.store.get(name)) : [];
  }

  get earned(): LessonScore | undefined {
    return this.plan && scoreOf(this.plan, this.progress);
  }

  /** Whether any game has been played, here or on an earlier visit. */
  get isBegun(): boolean {
    const { progress } = this;
    return this.players.some(
      (player, place) =>
        player && (isBegun(progress[place] ?? NOT_BEGUN) || player.stage === 'begun'),
    );
  }

  get timePlayed(): number {
    const uncounted = this.players.map((player) => player?.uncountedMs ?? 0);
    return sum([...this.progress.map(({ timePlayed }) => timePlayed), ...uncounted]);
  }

  get otherDay(): OtherDay | undefined {
    const { plan, store } = this;
    const progressOn = (day: Day) => namesOn(plan!, day).map((name) => store.get(name));
    return plan && otherDayOf(plan, store.day, progressOn);
  }

  /** Until every game is there, a record would not be one of this lesson. */
  get #isWhole(): boolean {
    return !!this.plan && !this.plan.awaited?.some(Boolean);
  }

  /** All that must be done before every step can be played. */
  get work(): unknown[] {
    const games = this.players.flatMap((player) => [player?.work, player?.element.ready]);
    return [...this.#finder.fetching, ...games];
  }

  /** Follows the author, takes up what other tabs have stored, and counts what has been played. */
  catchUp(inputs: LessonInputs): void {
    if (this.isLoading) return;
    const given = JSON.stringify(inputs);
    if (this.#finder.hasNews || this.isStale || given !== this.#inputs) {
      [this.isStale, this.#inputs] = [false, given];
      this.steps = this.#finder.find();
      const status = attempt(() => this.#read(inputs));
      this.status = status instanceof Problem ? { is: 'refused', problem: status } : status;
    }
    if (this.status.is !== 'open') return;
    const { plan, names } = this.status;
    const { store, players } = this;
    store.sync();
    names.forEach((name, place) => {
      if (plan.awaited?.[place]) return;
      const progress = store.get(name);
      const isDone = progress.isDone || place === this.step;
      store.set(name, players[place]?.count(progress) ?? { ...progress, isDone });
    });
    const needs = players.map((player) => player?.room ?? 0);
    const problem = attempt(() => checkRoom(plan, needs, MAX_RECORD_LENGTH));
    if (problem) this.status = { is: 'refused', problem };
  }

  /** Whether playing this step on, or again, could earn more. */
  canImprove(place: number): boolean {
    const { done, score } = this.earned!.steps[place]!;
    return !done || ((score ?? 1) < 1 && this.players[place]!.hasFreshTry);
  }

  questions(localize?: Localize): LessonQuestion[] {
    return this.progress.flatMap((progress, step) => {
      const player = this.players[step];
      if (!player?.asked) return [];
      const questions = questionsOf(player.asked, progress, localize ?? player.localize);
      return questions.map((question) => ({ ...question, step }));
    });
  }

  show(step: number): void {
    const [left, shown] = [this.players[this.step], this.players[step]];
    this.store.step = step;
    for (const other of left === shown ? [] : this.players) if (other) shown?.learnFrom(other);
  }

  openDay(day: Day): void {
    this.store.day = day;
    this.isStale = true;
  }

  /** Forgets what has been earned, and begins each game's deal again. */
  restart(): void {
    if (this.status.is !== 'open') return;
    for (const name of this.status.names) this.store.set(name, NOT_BEGUN);
    this.#whileLoading(() => this.players.forEach((player) => player?.restart()));
  }

  save(maxLength: number): string | null {
    if (!this.#isWhole) return null;
    const { step, players } = this;
    const steps = this.progress.map((progress, place) => ({
      progress,
      play: players[place]?.toSave,
    }));
    return writeLessonRecord({ ...identityOf(this.plan!), step, steps }, maxLength);
  }

  /** Returns `false` if it must wait for a game. Throws, with nothing changed, if the record is bad. */
  load(record: string, inputs: LessonInputs): boolean {
    const saved = readLessonRecord(record);
    if (this.status.is === 'refused') throw this.status.problem;
    if (!this.#isWhole || this.#awaitsGame(saved)) return false;
    const plan = this.plan!;
    const steps = stepsFor(saved, plan);
    ensure(plan.games.every((step, place) => !step || isPlayable(step, steps[place]!)));

    const { store } = this;
    // A daily lesson's record is work for its own day, and not for today.
    const day = dayOfSteps(plan, saved.steps) ?? store.day;
    this.#whileLoading(() => {
      if (day !== store.day) {
        store.day = day;
        this.status = this.#read(inputs);
      }
      store.step = Math.max(steps.indexOf(saved.steps[saved.step]!), 0);
      namesOn(plan, day).forEach((name, place) => store.set(name, steps[place]!.progress));
      this.players.forEach((player, place) => player?.restore(steps[place]!));
    });
    return true;
  }

  #whileLoading(task: () => void): void {
    this.isLoading = true;
    try {
      task();
    } finally {
      this.isLoading = false;
    }
  }

  #awaitsGame(saved: SavedLesson): boolean {
    return this.steps.some(({ mayGainGame }, place) => mayGainGame && saved.steps[place]?.hasGame);
  }

  #read(inputs: LessonInputs): LessonStatus {
    const asked = readInputs(inputs);
    if (asked.key !== this.store.key) this.store = new ProgressStore(asked.key, this.store);
    const { store } = this;
    const plan = this.#reader.read(this.steps, asked, store.day);
    if (!plan || this.#finder.fetching.size) return { is: 'fetching' };
    if (plan.id) store.followMovedSteps(plan);
    return { is: 'open', plan, names: namesOn(plan, store.day) };
  }
}
