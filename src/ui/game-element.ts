import {
  LitElement,
  type CSSResult,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { declarationsOf } from '../core/author-settings.js';
import type { Game, GameTypes, State, Turn } from '../core/game.js';
import { Ledger } from '../core/ledger.js';
import type { Localize } from '../core/localize.js';
import { snapshot, type Match } from '../core/match.js';
import { common, type GameMessages } from '../core/messages.js';
import type { Part } from '../core/part.js';
import { MAX_RECORD_LENGTH } from '../core/record.js';
import { NotOpenYet } from '../core/problem.js';
import { calendarPart } from './calendar/parts.js';
import { BackgroundController } from './controllers/background.js';
import { LanguageController } from './controllers/language.js';
import { OtherTabsController } from './controllers/other-tabs.js';
import { SheetController } from './controllers/sheet.js';
import { StatusController } from './controllers/status.js';
import { TimerController, type Automatic } from './controllers/timer.js';
import { Outbox, type Listen, type Mover } from './events.js';
import { focusTarget, keepingFocus } from './focus.js';
import { Frame, type CalendarView, type FrameHost, type GameView } from './frame/frame.js';
import { layoutStyles } from './frame/layout-styles.js';
import { overlaysPart } from './frame/parts.js';
import { styles } from './frame/styles.js';
import { addStyles } from './part-styles.js';
import type { CurrentGame } from './session/current-game.js';
import { Session } from './session/session.js';
import { survivePageTranslator } from './page-translator.js';
import { warmUp } from './warm-up.js';

const propertyFor = (attribute: string) =>
  attribute.replace(/-(.)/g, (_, first: string) => first.toUpperCase());

/**
 * What every game's element is to a page. Its controllers do the work; a game supplies the hooks.
 *
 * @fires game-deal - The match was replaced: `state`, and `reason` (`new`, `restart`, `load` or `settings`).
 * @fires game-start - A game's first move was made.
 * @fires game-move - A move was accepted: `move`, `by` (`player`, `computer` or `clock`) and `state`.
 * @fires game-end - The game ended: `result`, `durationMs` and `record`.
 * @fires game-error - An attribute or a record is bad: `message`, and `attribute` where one is the cause.
 * @slot end - Your own content on the end-of-game card.
 * @csspart frame - The box round the whole game.
 * @csspart toolbar - The title and the buttons beside it.
 * @csspart title - The game's name.
 * @csspart board - The board.
 * @csspart panel - The status line and the controls.
 * @csspart status - The sentence that says what just happened.
 * @csspart button - Every button.
 * @csspart picker - A list from which the player picks a setting.
 * @csspart card - The card shown at the end or in a pause.
 * @csspart card-title - That card's heading.
 * @csspart sheet - "How to play", a confirmation or a review.
 * @csspart dateline - A dated game's date, and its buttons to other days.
 * @csspart streak - The streak and the best time, at the end of a dated game.
 * @csspart share - The line to share, and its button.
 * @csspart error - The message about a bad attribute.
 * @cssprop --game-max-height - The height that the game may take; by default, the window's.
 * @cssprop --game-accent - Main buttons, highlights and the focus ring.
 * @cssprop --game-surface - The background, and the text on the accent.
 * @cssprop --game-text - The text. Tiles and lines are mixed from it and the surface.
 * @cssprop --game-radius - The rounding of the frame; buttons and boards take half.
 * @cssprop --game-green - The green player, the snake and right answers.
 * @cssprop --game-red - The red player, the apple and mistakes.
 * @cssprop --game-yellow - The yellow player and hints.
 * @cssprop --game-blue - The blue player.
 */
export abstract class GameElement<T extends GameTypes> extends LitElement {
  /** @internal */
  static game: Pick<Game<GameTypes>, 'tag'> & { settings: object };
  /** @internal */
  static messages: GameMessages;
  /** @internal */
  static override styles: CSSResultGroup = [styles, layoutStyles];

  /** @internal */
  static override properties: PropertyDeclarations = { passMark: { attribute: false } };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(declarationsOf(this.game))];
  }

  /** Gives each declared setting its property. A page's own subclass inherits them. */
  protected static override finalize(): void {
    super.finalize();
    if (!Object.hasOwn(this, 'game')) return;
    for (const name in declarationsOf(this.game)) {
      Object.defineProperty(this.prototype, propertyFor(name), {
        configurable: true,
        get(this: GameElement<GameTypes>) {
          return snapshot(this.#session.inputs.get(name));
        },
        set(this: GameElement<GameTypes>, value: unknown) {
          this.#setInput(name, value);
        },
      });
    }
  }

  /** `light` or `dark`; `null` follows the page's `color-scheme`. */
  declare theme: 'light' | 'dark' | null;
  /** Keeps progress in `localStorage` under this name. */
  declare storageKey: string | null;
  /** Shows the game, and takes no input from the player. `play` and `load` still work. */
  declare readonly: boolean;
  /** Deals what `seed="daily"` deals on this date, such as `2026-12-24`. */
  declare date: string | null;
  /** The first date of a column. The player can pick any period from then until today. */
  declare since: string | null;
  /** The length of a column's period. */
  declare every: 'day' | 'week';
  /** Whether the ending has a line to share; `null` means only with `date` or `since`. */
  declare share: boolean | null;
  /** @internal */
  declare addEventListener: Listen<T>;
  /** @internal */
  declare removeEventListener: Listen<T>;

  /** @internal A host's pass mark, from 0 to 100. A score below it is not celebrated. */
  passMark: number | null = null;

  readonly #class = this.constructor as typeof GameElement;
  readonly #language = new LanguageController(this, this.#class.game.tag);
  readonly #session: Session<T> = new Session(this.#class.game as Game<T>, {
    outbox: new Outbox(this, this.#class.game.tag),
    word: (phrase) => this.localize.text(...phrase),
    onDeal: (match, previous) => {
      this.sheet.shown = this.#unanimated = undefined;
      this.status.dropRemark();
      this.timer.restartPause();
      this.dealt(match, previous);
    },
    onMove: (turn, match, by) => {
      this.#unanimated = turn;
      this.status.dropRemark();
      this.timer.restartPause();
      if (by === 'player') this.status.announce();
      this.moved(turn, match, by);
    },
    onMoveReported: (match) => this.moveReported(match),
    onChange: () => this.timer.refresh(),
  });
  #unanimated: Turn<T> | undefined;
  #isHeld = false;

  protected readonly current: CurrentGame<T> = this.#session;
  protected readonly status = new StatusController(this);
  protected readonly sheet: SheetController = new SheetController(this, {
    hasWorkToLose: () => !!this.#session.match?.hasWorkToLose,
    onChange: () => this.timer.refresh(),
  });
  protected readonly background: BackgroundController = new BackgroundController(
    () => this.timer.refresh(),
    () => this.status.announce([common.notFetched]),
  );
  protected readonly timer: TimerController<T> = new TimerController(this, this.#session, {
    isHeld: () => this.#isHeld || this.sheet.isOpen,
    isTimed: (match) => !this.readonly && this.isTimed(match),
    // A game that was loaded only to be shown stands still, even on the computer's turn.
    automatic: (match) =>
      this.readonly && match.moveCount && match.isComputersTurn && !this.#session.active!.hasMoved
        ? undefined
        : this.automatic(match),
  });
  readonly #frameHost: FrameHost<T> = {
    session: this.#session,
    sheet: this.sheet,
    status: this.status,
    messages: this.#class.messages,
    localize: () => this.localize,
    element: this,
    calendar: () => this.#calendar(),
    overlays: () => this.#useStyled(overlaysPart),
    useKey: (event, match) => this.useKey(event, match),
  };
  protected readonly frame: Frame<T> = new Frame(this.#frameHost);

  constructor() {
    super();
    new OtherTabsController(this, () => this.isConnected && this.#caughtUp().sync());
  }

  /** A snapshot of the game as plain JSON; `null` while dealing or in error. */
  get state(): State<T> | null {
    return this.match?.state ?? null;
  }

  /** `null` until the game ends. */
  get result(): T['result'] | null {
    return this.match?.result ?? null;
  }

  /** The error message being shown, or `null`. */
  get error(): string | null {
    const { problem } = this.#caughtUpIfBegun().progress;
    return problem && !(problem instanceof NotOpenYet)
      ? this.localize.text(...problem.phrase)
      : null;
  }

  /** Resolves once the current deal, or the error message, is rendered. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => {
      const work =
        this.#caughtUp().progress.work ?? this.background.work ?? this.#language.fetching;
      if (work || this.isUpdatePending) return Promise.resolve(work).then(() => this.ready);
      return undefined;
    });
  }

  /** @internal For a lesson or a gradebook, which read it and never change it. */
  get match(): Match<T> | undefined {
    return this.#caughtUpIfBegun().match;
  }

  /** @internal A SCORM package keeps this in the LMS, as `storage-key` does in the browser. */
  get ledger(): Ledger {
    return this.#caughtUp().profile?.ledger ?? new Ledger();
  }

  /** @internal Stops the clocks and computer players of a game that a lesson has hidden. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.timer.refresh();
  }

  /** Makes a move as the player would. Returns `false`, and changes nothing, if it is not allowed. */
  play(move: T['move']): boolean {
    return this.#caughtUp().play(move, 'player');
  }

  /**
   * The game as a record; `null` while dealing or in error.
   * @param maxLength - A limit below 4,096, met where possible by leaving out the oldest moves.
   */
  save(maxLength?: number): string | null {
    const { match, active } = this.#caughtUp();
    return match ? active!.save(Math.min(maxLength || Infinity, MAX_RECORD_LENGTH)) : null;
  }

  /** Continues a saved game. Returns `false`, with `game-error` and nothing changed, if it is bad. */
  load(record: string): boolean {
    return this.#caughtUp().load(record);
  }

  /** Begins the same deal again. */
  restart(): void {
    this.#caughtUp().restart();
  }

  /** Begins the next deal. */
  newGame(): void {
    this.#caughtUp().newGame();
  }

  /** Puts the keyboard on the game. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.#caughtUp();
    this.performUpdate();
    focusTarget(this.shadowRoot!)?.focus(options);
  }

  /** @internal Vue unsets a number by writing 0 to the property and then removing the attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.#setInput(name, null);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    this.#setInput(name, text);
  }

  override connectedCallback(): void {
    // A property that was set before the upgrade hides the accessor of the same name.
    for (const name in declarationsOf(this.#class.game)) {
      const property = propertyFor(name);
      if (!Object.hasOwn(this, property)) continue;
      this.#setInput(name, Reflect.get(this, property));
      Reflect.deleteProperty(this, property);
    }
    this.#catchUpSoon();
    super.connectedCallback();
  }

  protected get localize(): Localize {
    return this.#language.localize;
  }

  protected abstract view(match: Match<T>): GameView;

  /** What to draw while the first deal is on its way, so that the page does not shift. */
  protected standIn(): Match<T> | undefined {
    return undefined;
  }

  /** The match has been replaced. */
  protected dealt(_match: Match<T>, _previous: Match<T> | undefined): void {}

  /** A move has been made: the time to emit the game's own events. */
  protected moved(_turn: Turn<T>, _match: Match<T>, _by: Mover): void {}

  /** The page has heard of a move, and has left the match in place. */
  protected moveReported(_match: Match<T>): void {}

  /** Called once the move is on screen. */
  protected animateMove(_turn: Turn<T>, _match: Match<T>): void {}

  /** Returns whether the game has a use for this key. */
  protected useKey(_event: KeyboardEvent, _match: Match<T>): boolean {
    return false;
  }

  /** Whether time spent now counts as time played. */
  protected isTimed(_match: Match<T>): boolean {
    return true;
  }

  /** What the game will do next by itself, if anything. */
  protected automatic(_match: Match<T>): Automatic | undefined {
    return undefined;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const draw = () => super.scheduleUpdate();
    const language = this.hasUpdated ? undefined : this.#language.fetching;
    return warmUp(this.renderRoot, language)?.then(draw) ?? draw();
  }

  protected override update(changes: PropertyValues): void {
    survivePageTranslator(this.shadowRoot!);
    keepingFocus(this.shadowRoot!, () => super.update(changes), this.sheet.returnTo);
    const { match } = this.#session;
    if (this.#unanimated && match) this.animateMove(this.#unanimated, match);
    this.#unanimated = undefined;
  }

  protected override render(): TemplateResult {
    const { problem, work } = this.#session.progress;
    const { active } = this.#session;
    const match = problem ? undefined : (active?.match ?? (work && this.standIn()));
    return this.frame.render(match && this.view(match));
  }

  #calendar(): CalendarView | undefined {
    const { order } = this.#session.progress;
    if (!order || (order.day === undefined && !this.share)) return undefined;
    return this.#useStyled(calendarPart)?.calendarView(this.#frameHost, order);
  }

  #useStyled<Module extends { styles: CSSResult }>(part: Part<Module>): Module | undefined {
    const module = this.background.use(part);
    if (module) addStyles(this, module.styles);
    return module;
  }

  #setInput(name: string, value: unknown): void {
    if (this.#session.inputs.set(name, value)) this.#catchUpSoon();
  }

  /** Waiting for a microtask lets settings that change together deal once. */
  #catchUpSoon(): void {
    queueMicrotask(() => this.isConnected && this.#caughtUp());
  }

  #caughtUp(): Session<T> {
    this.#session.catchUp();
    return this.#session;
  }

  /** Merely looking at an element that is still being set up must not deal its first game. */
  #caughtUpIfBegun(): Session<T> {
    const hasBegun = this.isConnected || this.hasUpdated || this.#session.active;
    return hasBegun ? this.#caughtUp() : this.#session;
  }
}
