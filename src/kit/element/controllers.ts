import type { TemplateResult } from 'lit';
import { calendarView } from '../calendar/calendar.js';
import { isStreakAtStake } from '../calendar/ending.js';
import { keepingFocus } from '../frame/focus.js';
import { Frame, type CalendarView, type FrameHost, type GameView } from '../frame/frame.js';
import { SheetController } from '../frame/sheet.js';
import { StatusController } from '../frame/status.js';
import type { AuthorSettings } from '../kernel/author-settings.js';
import type { Game, GameTypes, Turn } from '../kernel/game.js';
import { Ledger } from '../kernel/ledger.js';
import type { Localize } from '../kernel/localize.js';
import type { Match } from '../kernel/match.js';
import { common, type GameMessages } from '../kernel/messages.js';
import { attempt, NotOpenYet, Problem } from '../kernel/problem.js';
import { Session } from '../session/session.js';
import { isGameOfTheDay } from '../storage/kept-game.js';
import { BackgroundController } from './background.js';
import { Outbox, type Mover } from './events.js';
import { FORM, type FormControl } from './form.js';
import type { Hosted, Onward } from './hosted.js';
import type { Kit } from './kit.js';
import { LanguageController } from './language.js';
import { OtherTabsController } from './other-tabs.js';
import { survivePageTranslator } from './page-translator.js';
import { TimerController, type Automatic } from './timer.js';

/** The methods that a game's element overrides. `GameElement` says what each is for. */
export interface Hooks<T extends GameTypes> {
  view(match: Match<T>): GameView;
  standIn(): Match<T> | undefined;
  dealt(match: Match<T>, previous: Match<T> | undefined): void;
  moved(turn: Turn<T>, match: Match<T>, by: Mover): void;
  moveReported(match: Match<T>): void;
  animateMove(turn: Turn<T>, match: Match<T>): void;
  useKey(event: KeyboardEvent, match: Match<T>): boolean;
  isTimed(match: Match<T>): boolean;
  automatic(match: Match<T>): Automatic | undefined;
}

type Host = FormControl & { readonly: boolean; share: boolean | null; storageKey: string | null };

/** The workings of one element, joined up. None is a member of the element, which is the page's. */
export class Controllers<T extends GameTypes> implements Kit<T>, Hosted<T>, FrameHost<T> {
  readonly element: Host;
  readonly game: Game<T>;
  readonly messages: GameMessages;
  readonly language: LanguageController;
  readonly session: Session<T>;
  readonly status: StatusController;
  readonly sheet: SheetController;
  readonly background: BackgroundController;
  readonly timer: TimerController<T>;
  readonly frame: Frame<T>;
  /** They are taken from the class, so a page's own field named `view` or `moved` hides none. */
  readonly #hooks: Hooks<T>;
  #unanimated: Turn<T> | undefined;
  #passMark: number | null = null;
  #isHeld = false;
  #onward: Onward | undefined;

  constructor(element: Host, { game, messages }: { game: Game<T>; messages: GameMessages }) {
    this.element = element;
    this.game = game;
    this.messages = messages;
    const hooks = (this.#hooks = Object.getPrototypeOf(element) as Hooks<T>);
    const refresh = () => this.timer.refresh();

    this.language = new LanguageController(element, game.tag);
    this.session = new Session(game, {
      outbox: new Outbox(element, game.tag),
      word: (phrase) => this.localize.text(...phrase),
      onDeal: (match, previous) => {
        this.sheet.shown = undefined;
        this.#movedOn(undefined);
        hooks.dealt.call(element, match, previous);
      },
      onMove: (turn, match, by) => {
        this.#movedOn(turn);
        if (by === 'player') this.status.announce();
        hooks.moved.call(element, turn, match, by);
      },
      onMoveReported: (match) => hooks.moveReported.call(element, match),
      onChange: () => {
        refresh();
        this.#report();
      },
    });
    this.status = new StatusController(element);
    this.sheet = new SheetController(element, {
      hasWorkToLose: () => !!this.session.match?.hasWorkToLose,
      isKept: () => !!this.session.request && isGameOfTheDay(this.session.request),
      isStreakAtStake: () => isStreakAtStake(this.session.request),
      onChange: refresh,
    });
    this.background = new BackgroundController(element, () => {
      this.session.catchUp();
      refresh();
      this.#report();
    });
    this.timer = new TimerController(element, this.session, {
      isHeld: () => this.#isHeld || this.isDisabled || this.sheet.isOpen,
      isTimed: (match) => !element.readonly && hooks.isTimed.call(element, match),
      automatic: (match) =>
        this.#isOnlyShown(match) ? undefined : hooks.automatic.call(element, match),
    });
    this.frame = new Frame(this);
    element[FORM].listen({ onReset: () => this.caughtUp().restart(), onDisabled: refresh });
    new OtherTabsController(element, () => element.isConnected && this.caughtUp().sync());
  }

  get current(): Session<T> {
    return this.session;
  }

  get isDisabled(): boolean {
    return this.element[FORM].isDisabled;
  }

  get localize(): Localize {
    return this.language.localize;
  }

  get match(): Match<T> | undefined {
    return this.caughtUpIfBegun().match;
  }

  get ledger(): Ledger {
    return this.caughtUp().playerData?.ledger ?? new Ledger();
  }

  get author(): AuthorSettings<T> | undefined {
    const { inputs } = this.caughtUpIfBegun();
    const author = inputs.hasUnread ? undefined : attempt(() => inputs.read());
    return author instanceof Problem ? undefined : author;
  }

  get onward(): Onward | undefined {
    return this.#onward;
  }

  set onward(onward: Onward | undefined) {
    const wordsOf = (one?: Onward) => [one?.note, one?.action?.label].join();
    if (wordsOf(onward) !== wordsOf(this.#onward)) this.element.requestUpdate();
    this.#onward = onward;
  }

  get offersRetry(): boolean {
    return this.session.offersRetry;
  }

  set offersRetry(offersRetry: boolean) {
    this.session.offersRetry = offersRetry;
  }

  get knowledge(): string {
    return this.caughtUp().knowledge;
  }

  set knowledge(text: string) {
    this.caughtUp().learn(text);
  }

  get passMark(): number | null {
    return this.#passMark;
  }

  set passMark(passMark: number | null) {
    if (passMark !== this.#passMark) this.element.requestUpdate();
    this.#passMark = passMark;
  }

  get isHeld(): boolean {
    return this.#isHeld;
  }

  set isHeld(isHeld: boolean) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.timer.refresh();
  }

  get calendar(): CalendarView | undefined {
    const { request } = this.session;
    const isWanted = request && (request.day !== undefined || this.element.share);
    return isWanted ? calendarView(this, request) : undefined;
  }

  get without(): string[] {
    return (this.session.inputs.get('without') as string | null)?.split(' ') ?? [];
  }

  readonly offers = (control: string): boolean => !this.without.includes(control);

  useKey(event: KeyboardEvent, match: Match<T>): boolean {
    return this.#hooks.useKey.call(this.element, event, match);
  }

  hurry(): boolean {
    const automatic = this.match && this.#hooks.automatic.call(this.element, this.match);
    automatic?.[1]();
    return !!automatic;
  }

  setInput(name: string, value: unknown): void {
    const { session } = this;
    const isChanged = name === 'record' ? session.give(value) : session.inputs.set(name, value);
    if (isChanged) this.catchUpSoon();
  }

  /** Waiting for a microtask lets settings that change together deal once. */
  catchUpSoon(): void {
    queueMicrotask(() => {
      // A session that waits for code tells of no change, and it is the render that fetches it.
      if (this.element.isConnected && this.caughtUp().needs.length) this.timer.refresh();
    });
  }

  caughtUp(): Session<T> {
    this.session.catchUp();
    return this.session;
  }

  /** Merely looking at an element that is still being set up must not deal its first game. */
  caughtUpIfBegun(): Session<T> {
    const { isConnected, hasUpdated } = this.element;
    return isConnected || hasUpdated || this.session.active ? this.caughtUp() : this.session;
  }

  update(draw: () => void): void {
    const root = this.element.shadowRoot!;
    survivePageTranslator(root);
    const drawWhole = () => {
      draw();
      this.frame.leaveOutControls();
    };
    keepingFocus(root, drawWhole, this.sheet.returnTo);
    // The message that a form shows needs something drawn to point at, and follows the language.
    if (this.element.hasAttribute('required')) this.#report();
    const { match } = this.session;
    if (this.#unanimated && match)
      this.#hooks.animateMove.call(this.element, this.#unanimated, match);
    this.#unanimated = undefined;
  }

  render(): TemplateResult {
    const { problem, isBusy, active, needs } = this.session;
    this.background.beginRender(needs);
    const standIn = () => (isBusy ? this.#hooks.standIn.call(this.element) : undefined);
    const match = problem ? undefined : (active?.match ?? standIn());
    return this.frame.render(match && this.#hooks.view.call(this.element, match));
  }

  #report(): void {
    const { match, active, problem } = this.session;
    this.element[FORM].report({
      record: () => (match ? active!.save() : null),
      unfinished: () => this.localize.text(common.finishFirst),
      states: {
        playing: !!match && !match.isOver,
        over: !!match?.isOver,
        // A loaded game can be over before the work that its result needs is done.
        won: !!match?.isOver && !this.background.isWorking && match.result!.success,
        error: !!problem && !(problem instanceof NotOpenYet),
      },
    });
  }

  #movedOn(turn: Turn<T> | undefined): void {
    this.#unanimated = turn;
    this.status.dropRemark();
    this.timer.restartPause();
    this.background.dropErrand();
  }

  /** A game that was loaded only to be shown stands still, even on the computer's turn. */
  #isOnlyShown({ moveCount, isComputersTurn }: Match<T>): boolean {
    const { hasMoved } = this.session.active!;
    return this.element.readonly && moveCount > 0 && isComputersTurn && !hasMoved;
  }
}
