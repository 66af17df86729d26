import type { AnyGame } from '../kit/element/hosted.js';
import { COMMON_SETTINGS } from '../kit/kernel/author-settings.js';
import { ensure } from '../kit/kernel/codec.js';
import { range, sum } from '../kit/kernel/data.js';
import type { Day } from '../kit/kernel/days.js';
import { missingOf } from '../kit/kernel/lazy.js';
import { Localize } from '../kit/kernel/localize.js';
import { openMatch } from '../kit/kernel/match.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { MAX_RECORD_LENGTH } from '../kit/kernel/record.js';
import { readSetting, seed as seedSetting } from '../kit/kernel/settings.js';
import { gameRecordOf } from './board.js';
import { dayOfSteps, otherDayOf, type OtherDay } from './days.js';
import type { HostedLesson, LessonQuestion } from './hosted.js';
import { formerPlaces, identityOf } from './identity.js';
import { messages } from './messages.js';
import {
  inStep,
  MAX_PASS_MARK,
  MAX_STEPS,
  MAX_WEIGHT,
  readAmount,
  readId,
  StepProblem,
  stepSeed,
  type Plan,
  type StepGame,
} from './plan.js';
import {
  dealOf,
  isBegun,
  NOT_BEGUN,
  questionsOf,
  scoreOf,
  type LessonScore,
  type Progress,
} from './progress.js';
import {
  checkRoom,
  readLessonRecord,
  stepsFor,
  writeLessonRecord,
  type SavedLesson,
  type SavedStep,
} from './record.js';
import type { StepPlayer } from './step-player.js';
import { StepFinder, type Step } from './steps.js';
import { ProgressStore } from './store.js';

export type LessonInputs = Record<
  'lessonId' | 'seed' | 'storageKey' | 'theme' | 'passMark',
  unknown
>;

type Status =
  /** The loader is bringing a game, or the code that reads its settings. */
  | { is: 'fetching' }
  | { is: 'refused'; problem: Problem }
  | { is: 'open'; plan: Plan; names: string[] };

/** What a step's progress is kept under. It changes with the step's game, seed and place. */
const nameOf = (seed: string | null, day: Day, place: number, signature?: number): string =>
  [place, stepSeed(seed, place, day), signature].join();

const namesOn = ({ seed, games }: Plan, day: Day): string[] =>
  games.map((step, place) => nameOf(seed, day, place, step?.signature));

/** A stranger's rules may throw anything at a damaged record, so every error is a refusal. */
function isPlayable(step: StepGame, { board, progress }: SavedStep): boolean {
  // The element checks a board whose code has yet to arrive, once it has.
  const needs = () => board && step.game.needs?.(dealOf(step, board).settings);
  try {
    if (missingOf(needs()).length) return true;
    if (board?.position.length) openMatch(step.game, gameRecordOf(step, board));
    else if (board) dealOf(step, board);
    questionsOf(step, progress, new Localize());
    return true;
  } catch {
    return false;
  }
}

/** A lesson under way: its steps, what has been earned in each, and its record. */
export class LessonSession implements HostedLesson {
  status: Status = { is: 'fetching' };
  steps: Step[] = [];
  store = new ProgressStore(null);
  /** Whether the steps or their settings may have changed since they were last read. */
  isStale = true;
  /** Loading a step's game sends events, whose listeners must not count the steps yet to load. */
  isLoading = false;

  readonly #finder: StepFinder;
  readonly #onChange: () => void;
  /** The games whose settings could not be read when their code's first try was over. */
  readonly #overdue = new WeakSet<StepPlayer>();
  #inputs = '';

  constructor(lesson: Element, onChange: () => void) {
    this.#onChange = () => {
      this.isStale = true;
      onChange();
    };
    this.#finder = new StepFinder(lesson, this.#onChange);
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

  #read(inputs: LessonInputs): Status {
    const read = (name: 'storage-key' | 'theme', given: unknown) =>
      (readSetting(name, COMMON_SETTINGS[name], given) ?? null) as string | null;
    const id = readId('lesson-id', inputs.lessonId);
    const seed = (readSetting('seed', seedSetting, inputs.seed) ?? null) as string | null;
    const [ownKey, theme] = [read('storage-key', inputs.storageKey), read('theme', inputs.theme)];
    const passMark = readAmount('pass-mark', inputs.passMark, MAX_PASS_MARK);
    const { steps, players } = this;
    if (!steps.length || steps.length > MAX_STEPS)
      throw new Problem([messages.stepCount, { max: MAX_STEPS }]);
    const key = ownKey && id ? `${ownKey}/${id}` : ownKey;
    if (key !== this.store.key) this.store = new ProgressStore(key, this.store);

    const { day } = this.store;
    players.forEach((player, place) =>
      player?.inherit({
        seed: stepSeed(seed, place, day),
        theme,
        'storage-key': key && `${key}/${place + 1}`,
      }),
    );
    const awaited = steps.map((step, place) => this.#readStep(step, place));
    const isUnread = (player?: StepPlayer) => player && !player.asked && !this.#overdue.has(player);
    if (this.#finder.fetching.size || players.some(isUnread)) return { is: 'fetching' };

    const plan = { id, seed, passMark, games: players.map((player) => player?.asked), awaited };
    if (id) this.#followMovedSteps(plan);
    return { is: 'open', plan, names: namesOn(plan, day) };
  }

  /** Returns what is known of the step's game, if that has yet to arrive. */
  #readStep(step: Step, place: number): { tag: string; weight: number } | undefined {
    const { graded, players } = step;
    const [player, another] = players;
    if (another) throw new StepProblem(place, [messages.manyGames]);
    const error = player?.element.error;
    if (error) throw new StepProblem(place, error);
    return inStep(place, () => {
      const weight = readAmount('data-weight', graded?.dataset.weight, MAX_WEIGHT);
      const minimum = readAmount('data-minimum', graded?.dataset.minimum, MAX_PASS_MARK);
      player?.readSettings(weight, minimum, this.#onChange);
      if (player?.asked) return undefined;
      if (player) this.#noteIfOverdue(player);
      const tag = (player?.element ?? step.awaited)?.localName;
      if (tag) return { tag, weight: weight ?? 1 };
      if (graded) throw new Problem([messages.notAGame, { tag: `<${graded.localName}>` }]);
      return undefined;
    });
  }

  /** One step's missing code must not hold up the others. */
  #noteIfOverdue(player: StepPlayer): void {
    void player.element.ready.then(() => {
      if (player.asked || this.#overdue.has(player)) return;
      this.#overdue.add(player);
      this.#onChange();
    });
  }

  /** A step that a correction has only moved takes its progress with it. */
  #followMovedSteps({ seed, games }: Plan): void {
    const { store } = this;
    const now = games.map((step) => step?.signature ?? -1);
    const moves = games.flatMap((step, place): [string, string][] => {
      if (!step) return [];
      const nameAt = (at: number) => nameOf(seed, store.day, at, step.signature);
      const before = range(MAX_STEPS).map((at) => (store.has(nameAt(at)) ? step.signature : -1));
      const former = formerPlaces(before, now)[place] ?? place;
      return former === place ? [] : [[nameAt(former), nameAt(place)]];
    });
    store.rename(moves);
  }
}
