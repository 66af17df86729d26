import { hosted } from '../kit/element/hosted.js';
import { COMMON_SETTINGS } from '../kit/kernel/author-settings.js';
import { ensure } from '../kit/kernel/codec.js';
import { sum } from '../kit/kernel/data.js';
import { missingOf } from '../kit/kernel/lazy.js';
import { Localize } from '../kit/kernel/localize.js';
import { openMatch } from '../kit/kernel/match.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import type { Question } from '../kit/kernel/questions.js';
import { MAX_RECORD_LENGTH } from '../kit/kernel/record.js';
import { readSetting, seed as seedSetting } from '../kit/kernel/settings.js';
import { gameRecordOf } from './board.js';
import { messages } from './messages.js';
import {
  lessonHash,
  MAX_PASS_MARK,
  MAX_STEPS,
  readAmount,
  StepProblem,
  stepSeed,
  type Plan,
  type StepGame,
} from './plan.js';
import { dealOf, questionsOf, scoreOf, type LessonScore, type Progress } from './progress.js';
import {
  checkRoom,
  readLessonRecord,
  writeLessonRecord,
  type SavedLesson,
  type SavedStep,
} from './record.js';
import type { StepPlayer } from './step-player.js';
import { StepFinder, type Step } from './steps.js';
import { ProgressStore } from './store.js';

export type LessonInputs = Record<'seed' | 'storageKey' | 'theme' | 'passMark', unknown>;

export interface LessonQuestion extends Question {
  step: number;
  /** Its place among the questions of its step. */
  index: number;
  /** Names it within the lesson, and is the same after `load`. */
  key: string;
}

type Status =
  /** The loader has yet to bring a game, or the code that reads its settings. */
  | { is: 'fetching' }
  | { is: 'refused'; problem: Problem }
  /** Each step's progress is kept under its name, which changes with its game and its seed. */
  | { is: 'open'; plan: Plan; names: string[] };

/** A game's errors may be of another script's classes, so all of them count as a refusal. */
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
export class LessonSession {
  status: Status = { is: 'fetching' };
  steps: Step[] = [];
  store = new ProgressStore(null);
  /** Whether the steps or their settings may have changed since they were last read. */
  isStale = true;
  /** Loading a step's game sends events, whose listeners must not count the steps yet to load. */
  isLoading = false;

  readonly #finder: StepFinder;
  readonly #onChange: () => void;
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

  get progress(): Progress[] {
    return this.status.is === 'open' ? this.status.names.map((name) => this.store.get(name)) : [];
  }

  get standing(): LessonScore | undefined {
    return this.status.is === 'open' ? scoreOf(this.status.plan, this.progress) : undefined;
  }

  get timePlayed(): number {
    return sum(this.progress.map(({ timePlayed }) => timePlayed));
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
      const progress = store.get(name);
      const isDone = progress.isDone || place === this.step;
      store.set(name, players[place]?.count(progress) ?? { ...progress, isDone });
    });
    const needs = players.map((player) => player?.room ?? 0);
    const problem = attempt(() => checkRoom(plan, needs, MAX_RECORD_LENGTH));
    if (problem) this.status = { is: 'refused', problem };
  }

  questions(localize?: Localize): LessonQuestion[] {
    return this.progress.flatMap((progress, step) => {
      const player = this.players[step];
      const questions = player
        ? questionsOf(player.asked!, progress, localize ?? player.localize)
        : [];
      return questions.map((question, index) => ({
        ...question,
        step,
        index,
        key: `${step + 1}.${index + 1}`,
      }));
    });
  }

  save(maxLength: number): string | null {
    if (this.status.is !== 'open') return null;
    const { step, players } = this;
    const steps = this.progress.map((progress, place) => ({
      progress,
      play: players[place]?.toSave,
    }));
    return writeLessonRecord({ hash: lessonHash(this.status.plan), step, steps }, maxLength);
  }

  /** Returns `false` if it must wait for a game. Throws, with nothing changed, if the record is bad. */
  load(record: string): boolean {
    const saved = readLessonRecord(record);
    const { status } = this;
    if (status.is === 'refused') throw status.problem;
    if (status.is === 'fetching' || this.#awaitsGame(saved)) return false;
    const { plan, names } = status;
    if (saved.hash !== lessonHash(plan)) throw new Problem([messages.otherLesson]);
    ensure(saved.steps.length === names.length);
    ensure(plan.games.every((step, place) => !step || isPlayable(step, saved.steps[place]!)));

    this.isLoading = true;
    this.store.step = saved.step;
    saved.steps.forEach(({ progress }, place) => this.store.set(names[place]!, progress));
    try {
      this.players.forEach((player, place) => player?.restore(saved.steps[place]!));
    } finally {
      this.isLoading = false;
    }
    return true;
  }

  #awaitsGame(saved: SavedLesson): boolean {
    return this.steps.some(({ mayGainGame }, place) => mayGainGame && saved.steps[place]?.hasGame);
  }

  #read(inputs: LessonInputs): Status {
    const read = (name: 'storage-key' | 'theme', given: unknown) =>
      (readSetting(name, COMMON_SETTINGS[name], given) ?? null) as string | null;
    const seed = (readSetting('seed', seedSetting, inputs.seed) ?? null) as string | null;
    const [key, theme] = [read('storage-key', inputs.storageKey), read('theme', inputs.theme)];
    const passMark = readAmount('pass-mark', inputs.passMark, MAX_PASS_MARK);
    const { steps, players } = this;
    if (!steps.length || steps.length > MAX_STEPS)
      throw new Problem([messages.stepCount, { max: MAX_STEPS }]);
    if (key !== this.store.key) this.store = new ProgressStore(key, this.store);

    const seeds = steps.map((_, place) => stepSeed(seed, place, this.store.day));
    players.forEach((player, place) =>
      player?.inherit({ seed: seeds[place]!, theme, 'storage-key': key && `${key}/${place + 1}` }),
    );
    // A game that ends below the mark does not celebrate.
    for (const player of players) if (player) hosted(player.element).passMark = passMark;
    steps.forEach((step, place) => this.#readStep(step, place));
    if (this.#finder.fetching.size || players.some((player) => player && !player.asked))
      return { is: 'fetching' };
    const games = players.map((player) => player?.asked);
    const names = games.map((step, place) => [place, seeds[place], step?.signature].join());
    return { is: 'open', plan: { id: null, seed, passMark, games }, names };
  }

  #readStep({ players: [player, another] }: Step, place: number): void {
    if (another) throw new StepProblem(place, [messages.manyGames]);
    const error = player?.element.error;
    if (error) throw new StepProblem(place, error);
    const problem = attempt(() => player?.readSettings(this.#onChange));
    if (problem) throw new StepProblem(place, problem.phrase, problem.attribute);
  }
}
