import { FORM, FormControl } from '../kit/element/form.js';
import { hosted, type AnyGame } from '../kit/element/hosted.js';
import { LanguageController } from '../kit/element/language.js';
import { OtherTabsController } from '../kit/element/other-tabs.js';
import { styles } from '../kit/frame/styles.js';
import type { Day } from '../kit/kernel/days.js';
import { isDaily } from '../kit/kernel/deal.js';
import type { Result } from '../kit/kernel/game.js';
import { attempt, Problem } from '../kit/kernel/problem.js';
import { MAX_RECORD_LENGTH } from '../kit/kernel/record.js';
import { msUntilMidnight } from './days.js';
import { LessonEvents } from './events.js';
import { HOSTED_LESSON, type HostedLesson } from './hosted.js';
import { messages } from './messages.js';
import type { LessonInputs } from './plan-reader.js';
import { LESSON_TAG, MAX_PASS_MARK, readAmount } from './plan.js';
import type { LessonStepState } from './progress.js';
import { LessonSession } from './session.js';
import type { LessonView } from './view/advice.js';
import { renderError, renderLesson } from './view/lesson.js';
import { fillSlots, focusShown, guardDoubleTaps, guideGames } from './view/stage.js';
import { lessonStyles } from './view/styles.js';

export interface LessonState {
  /** The step being shown, from 0. */
  step: number;
  steps: LessonStepState[];
  /** The score so far, from 0 to 1; `null` if no game of the lesson has a score. */
  score: number | null;
}

const GAME_EVENTS = ['game-deal', 'game-move', 'game-end', 'game-error'];

/** Text that is not a pass mark stays as it is, for the error message to quote. */
function passMarkFrom(text: string | null): unknown {
  const mark = attempt(() => readAmount('pass-mark', text, MAX_PASS_MARK));
  return mark instanceof Problem ? text : mark;
}

/**
 * Several games and the author's instructions, as steps with one grade. Each child is a step: a
 * game, or an element with content and at most one game. `data-weight` on a game sets its share,
 * and `data-minimum` the score without which the lesson is not passed.
 *
 * @tag game-lesson
 * @fires lesson-step - Another step is shown: `step`, from 0.
 * @fires lesson-end - Every game is done, or the result has since improved: `result`, `durationMs` and `record`.
 * @fires game-error - The lesson or a record is bad: `message`, and `attribute` where one is the cause.
 * @slot end - Your own content in the summary, and under each step once the lesson is finished.
 * @csspart progress - The box with the list of steps and the score so far.
 * @csspart summary - The summary.
 * @csspart footer - The box with Back and Next.
 * @csspart button - Every button.
 * @csspart primary - The main button.
 * @csspart step - A step's button in the list.
 * @csspart done - That of a step that is done.
 * @csspart current - The button of what is being shown.
 * @csspart to-summary - The summary's button in the list.
 * @csspart day - In a daily lesson, the way to today's or to an earlier day's.
 * @csspart back - Back.
 * @csspart next - Next, which says Skip or Summary where that is what it does.
 * @csspart play-step - In the summary, the button that goes on with a step or tries it again.
 * @csspart error - The message about a bad lesson.
 * @cssstate playing - The lesson is shown, and has a game left to finish.
 * @cssstate over - Every game is done.
 * @cssstate won - The lesson is passed.
 * @cssstate error - An error message is shown.
 * @cssprop --game-accent - Main buttons, highlights and the focus ring, in the games too.
 * @cssprop --game-surface - The background.
 * @cssprop --game-on-accent - The text on the accent; by default, the surface.
 * @cssprop --game-text - The text.
 * @cssprop --game-radius - The rounding of the boxes; buttons take half.
 */
export class GameLesson extends FormControl {
  /** @internal */
  static override styles = [styles, lessonStyles];
  /** @internal Steps are shown and hidden without a change to the page's own elements. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };
  /** @internal */
  static override properties = {
    lessonId: { attribute: 'lesson-id' },
    record: {},
    seed: {},
    theme: {},
    storageKey: { attribute: 'storage-key' },
    passMark: { attribute: 'pass-mark', converter: passMarkFrom },
  };

  /** Names the lesson's progress, so that a corrected lesson keeps it. It turns no storage on. */
  lessonId: string | null = null;
  /** A saved lesson to begin with. Progress under `storage-key` wins over it. */
  record: string | null = null;
  /** Gives everyone the same games. Each step derives its own seed from it. */
  seed: string | null = null;
  /** `light` or `dark`, for every step; `null` follows the page's `color-scheme`. */
  theme: 'light' | 'dark' | null = null;
  /** Keeps progress in `localStorage` under this name. */
  storageKey: string | null = null;
  /** The score that passes, from 0 to 100. */
  passMark: number | null = null;

  readonly #language = new LanguageController(this, LESSON_TAG);
  readonly #session = new LessonSession(this, () => this.#changed());
  readonly #events = new LessonEvents(this, (phrase) => this.#language.localize.text(...phrase));
  #isSummaryShown = false;
  #isFocusDue = false;
  /** A record that waits for one of its games to be defined. */
  #waitingRecord: string | undefined;
  /** What `record` was when it was last looked at. */
  #givenRecord: string | null = null;
  #midnight: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    new OtherTabsController(this, () => this.#changed());
    for (const type of GAME_EVENTS) this.addEventListener(type, this.#onGameEvent, true);
    for (const type of ['game-move', 'game-end']) this.addEventListener(type, this.#afterPlay);
    this[FORM].listen({ onReset: () => this.#restart(), onDisabled: () => this.#hold() });
  }

  /** @internal */
  get [HOSTED_LESSON](): HostedLesson {
    return this.#caughtUp();
  }

  /** The step being shown and what each step has earned, as plain JSON; `null` in error. */
  get state(): LessonState | null {
    const { earned, step } = this.#caughtUp();
    return earned && !this.#waitingRecord
      ? { step, steps: earned.steps, score: earned.score }
      : null;
  }

  /** `null` until every game is done. `success` says that any pass mark and minimums are reached. */
  get result(): Result | null {
    const { earned } = this.#caughtUp();
    return (!this.#waitingRecord && earned?.result) || null;
  }

  /** The error message being shown, or `null`. */
  get error(): string | null {
    const { status } = this.#caughtUp();
    return status.is === 'refused' ? this.#language.localize.text(...status.problem.phrase) : null;
  }

  /** Resolves once the lesson and all its games, or the error message, are rendered. */
  get ready(): Promise<void> {
    const update = this.updateComplete;
    return Promise.all([update, this.#language.fetching, ...this.#caughtUp().work]).then(() =>
      update === this.updateComplete ? undefined : this.ready,
    );
  }

  /** The time played in all the games together, in milliseconds. */
  get durationMs(): number {
    return this.#caughtUp().timePlayed;
  }

  /** Shows a step, counted from 0. Returns `false`, and changes nothing, if there is no such step. */
  goTo(step: number): boolean {
    const session = this.#caughtUp();
    if (!Number.isInteger(step) || !session.steps[step]) return false;
    const isAnother = step !== session.step;
    // What had the focus may be about to be hidden.
    this.#isFocusDue ||= (isAnother || this.#isSummaryShown) && this.matches(':focus-within');
    this.#isSummaryShown = false;
    session.show(step);
    this.#keep();
    if (isAnother) this.#events.tellOfStep(step);
    this.#events.tellOfEnd();
    return true;
  }

  /**
   * The lesson as a record; `null` in error, and while one of its games has yet to arrive.
   * @param maxLength - A limit below 4,096, met where possible by leaving out moves and boards.
   */
  save(maxLength?: number): string | null {
    const session = this.#caughtUp();
    return this.#waitingRecord ?? session.save(Math.min(maxLength || Infinity, MAX_RECORD_LENGTH));
  }

  /** Continues a saved lesson. Returns `false`, with `game-error` and nothing changed, if it is bad. */
  load(record: string): boolean {
    this.#waitingRecord = undefined;
    const session = this.#caughtUp();
    const before = session.step;
    const outcome = attempt(() => session.load(record, this.#inputs));
    if (outcome instanceof Problem) this.#events.tellOfError(outcome);
    else if (!outcome) this.#waitingRecord = record;
    else {
      this.#keep();
      this.#events.takeResultAsKnown();
      if (session.step !== before) this.#events.tellOfStep(session.step);
    }
    return !(outcome instanceof Problem);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#caughtUp();
    this.requestUpdate();
    if (document.readyState === 'loading')
      document.addEventListener('DOMContentLoaded', () => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#midnight);
  }

  protected override firstUpdated(): void {
    guardDoubleTaps(this.shadowRoot!);
  }

  protected override willUpdate(): void {
    if (this.#waitingRecord) this.load(this.#waitingRecord);
    this.#events.takeResultAsKnown();
  }

  protected override render(): unknown {
    const { localize } = this.#language;
    const options = { localize, theme: this.theme, isDisabled: this[FORM].isDisabled };
    const problem = this.#shownProblem;
    if (problem) return renderError(options, problem);
    const view = this.#view;
    // Drawn without its games, a lesson would shift when they arrive.
    return view && renderLesson(options, view, this.#openDay);
  }

  protected override updated(): void {
    fillSlots(this, this.#session);
    this.#guideGames();
    this.#reportToForm();
    this.#awaitMidnight();
    if (this.#isFocusDue) focusShown(this, this.#isSummaryShown);
    this.#isFocusDue = false;
    this.#events.tellOfShownError(this.#shownProblem);
  }

  /** A lesson whose steps the parser has yet to reach is not an empty one. */
  get #shownProblem(): Problem | undefined {
    const { status, steps } = this.#session;
    const isParsing = document.readyState === 'loading' && !steps.length;
    return status.is === 'refused' && !isParsing ? status.problem : undefined;
  }

  get #inputs(): LessonInputs {
    const { lessonId, seed, storageKey, theme, passMark } = this;
    return { lessonId, seed, storageKey, theme, passMark };
  }

  get #view(): LessonView | undefined {
    const session = this.#session;
    const { plan, earned, steps, step } = session;
    const shown = this.#isSummaryShown ? steps.length : step;
    const { localize } = this.#language;
    return plan && earned && { localize, session, plan, earned, shown, show: this.#show };
  }

  readonly #openDay = (day: Day) => {
    this.#caughtUp().openDay(day);
    this.#events.takeResultAsKnown();
    const { isBegun, earned } = this.#session;
    // With no step left, -1 leads to the summary.
    this.#show(isBegun ? earned!.steps.findIndex(({ done }) => !done) : 0);
  };

  /** Shows a step, or the summary, which comes after the last. */
  readonly #show = (place: number) => {
    this.#isFocusDue = true;
    if (this.goTo(place)) return;
    this.#isSummaryShown = true;
    this.requestUpdate();
  };

  /** Counts a game's news on its way down, since a page may stop it on its way up. */
  readonly #onGameEvent = (event: Event) => {
    const { type, target, detail } = event as CustomEvent<{ by?: string }>;
    const session = this.#session;
    if (target === this || session.isLoading) return;
    // A running snake moves too often to be stored each time.
    if (detail.by === 'clock') {
      this.#reportToForm();
      return this.#events.tellOfChange(true);
    }
    if (type === 'game-deal' || type === 'game-error') session.isStale = true;
    else this.#caughtUp().store.playedAt = session.earned?.result ? 0 : Date.now();
    this.#keep();
  };

  /** The end of a lesson is told after the end of its last game. */
  readonly #afterPlay = ({ type, target }: Event) => {
    if (type === 'game-end' || !hosted(target as AnyGame)?.match?.isOver) this.#events.tellOfEnd();
  };

  #caughtUp(): LessonSession {
    this.#session.catchUp(this.#inputs);
    this.#takeGivenRecord();
    return this.#session;
  }

  /** A page's record waits until the lesson can be played, so it outlasts a wrong attribute. */
  #takeGivenRecord(): void {
    const session = this.#session;
    const record = this.record || null;
    if (record === this.#givenRecord || !session.plan || session.isLoading) return;
    this.#givenRecord = record;
    const isKept = session.store.key && session.isBegun;
    if (record && !isKept && record !== this.save()) this.load(record);
  }

  #restart(): void {
    this.#waitingRecord = undefined;
    this.#caughtUp().restart();
    this.goTo(0);
  }

  /** The steps have changed, or another tab may have moved on. */
  #changed(): void {
    const { progress } = this.#session;
    if (JSON.stringify(progress) !== JSON.stringify(this.#caughtUp().progress))
      this.#events.tellOfChange();
    this.requestUpdate();
  }

  #keep(): void {
    if (this.#caughtUp().status.is === 'open') this.#session.store.write();
    this.#hold();
    this.#reportToForm();
    this.#events.tellOfChange();
  }

  /** Stops at once the games that cannot be played now, and redraws. */
  #hold(): void {
    this.#guideGames();
    this.requestUpdate();
  }

  #guideGames(): void {
    guideGames(this.#session, this.#view, !this.#isSummaryShown && !this[FORM].isDisabled);
  }

  #reportToForm(): void {
    const { earned } = this.#session;
    const result = this.#waitingRecord ? null : earned?.result;
    this[FORM].report({
      record: () => this.save(),
      unfinished: () => this.#language.localize.text(messages.finishLesson),
      states: {
        playing: !!earned && !result,
        over: !!result,
        won: !!result?.success,
        error: !!this.#shownProblem,
      },
    });
  }

  /** A daily lesson that is left open offers the next day's. */
  #awaitMidnight(): void {
    clearTimeout(this.#midnight);
    if (this.isConnected && isDaily(this.#session.plan?.seed ?? null))
      this.#midnight = setTimeout(() => this.requestUpdate(), msUntilMidnight());
  }
}
