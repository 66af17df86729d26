import type { CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import { calendarStyles } from '../calendar/styles.js';
import { focusTarget } from '../frame/focus.js';
import type { GameView } from '../frame/frame.js';
import { layoutStyles } from '../frame/layout-styles.js';
import { overlayStyles } from '../frame/overlay-styles.js';
import { styles } from '../frame/styles.js';
import { declarationsOf } from '../kernel/author-settings.js';
import { snapshot } from '../kernel/data.js';
import type { Game, GameTypes, State, Turn } from '../kernel/game.js';
import type { Match } from '../kernel/match.js';
import type { GameMessages } from '../kernel/messages.js';
import { NotOpenYet } from '../kernel/problem.js';
import { MAX_RECORD_LENGTH } from '../kernel/record.js';
import { Controllers } from './controllers.js';
import { define } from './define.js';
import type { DealName, Listen, Mover } from './events.js';
import { FormControl, takeEarlyProperties } from './form.js';
import { HOSTED, propertyFor } from './hosted.js';
import type { Kit } from './kit.js';
import type { Automatic } from './timer.js';
import { warmUp } from './warm-up.js';

/**
 * What every game's element is to a page. Its controllers do the work; a game supplies the hooks.
 *
 * @fires game-deal - The match was replaced: `state`, and `reason` (`new`, `restart`, `load` or `settings`).
 * @fires game-start - A game's first move was made.
 * @fires game-move - A move was accepted: `move`, `by` (`player`, `computer` or `clock`) and `state`.
 * @fires game-end - The game ended: `result`, `deal`, `durationMs` and `record`.
 * @fires game-error - An attribute or a record is bad: `message`, and `attribute` where one is the cause.
 * @slot title - Takes the place of the game's name.
 * @slot end - Your own content on the end-of-game card.
 * @csspart frame - The box round the whole game.
 * @csspart toolbar - The title and the buttons beside it.
 * @csspart title - The game's name.
 * @csspart board - The board.
 * @csspart panel - The status line and the controls.
 * @csspart status - The sentence that says what just happened.
 * @csspart button - Every button.
 * @csspart primary - The main button.
 * @csspart new-game - New game, in the toolbar and at the end.
 * @csspart help - How to play.
 * @csspart fullscreen - Full screen.
 * @csspart close - Closes a sheet, or puts a card aside.
 * @csspart recall - Brings a card back.
 * @csspart confirm - Agrees to a question.
 * @csspart cancel - Keeps playing instead.
 * @csspart archive - Opens the list of other days.
 * @csspart day - A day in that list, or a way to one.
 * @csspart page - Earlier and Later in that list.
 * @csspart share-button - Shares the line.
 * @csspart onward - In a lesson, the button that leads on from a finished game.
 * @csspart onward-note - The lesson's sentence above it.
 * @csspart picker - A list from which the player picks a setting.
 * @csspart card - The card shown at the end or in a pause.
 * @csspart card-title - That card's heading.
 * @csspart sheet - "How to play", a confirmation or a review.
 * @csspart dateline - A dated game's date, and its buttons to other days.
 * @csspart streak - The streak and the best time, at the end of a dated game.
 * @csspart share - The line to share, and its button.
 * @csspart error - The message about a bad attribute.
 * @cssstate playing - There is a game, and it is not over.
 * @cssstate over - The game has ended.
 * @cssstate won - It has ended in success.
 * @cssstate error - An error message is shown.
 * @cssprop --game-max-height - The height that the game may take; by default, the window's.
 * @cssprop --game-accent - Main buttons, highlights and the focus ring.
 * @cssprop --game-surface - The background.
 * @cssprop --game-on-accent - The text on the accent; by default, the surface.
 * @cssprop --game-error - Mistakes and error messages; by default, the red.
 * @cssprop --game-text - The text. Tiles and lines are mixed from it and the surface.
 * @cssprop --game-radius - The rounding of the frame; buttons and boards take half.
 * @cssprop --game-green - The green player, the snake and right answers.
 * @cssprop --game-red - The red player and the apple.
 * @cssprop --game-yellow - The yellow player and hints.
 * @cssprop --game-blue - The blue player.
 */
export abstract class GameElement<T extends GameTypes> extends FormControl {
  /** @internal */
  static game: Pick<Game<GameTypes>, 'tag'> & { settings: object };
  /** @internal */
  static messages: GameMessages;
  /** @internal */
  static override styles: CSSResultGroup = [styles, layoutStyles, overlayStyles, calendarStyles];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(declarationsOf(this.game)), 'record'];
  }

  /** Gives each declared setting its property. A page's own subclass inherits them. */
  protected static override finalize(): void {
    super.finalize();
    if (!Object.hasOwn(this, 'game')) return;
    for (const name in declarationsOf(this.game)) {
      Object.defineProperty(this.prototype, propertyFor(name), {
        configurable: true,
        get(this: GameElement<GameTypes>) {
          return snapshot(this.#controllers.session.inputs.get(name));
        },
        set(this: GameElement<GameTypes>, value: unknown) {
          this.#controllers.setInput(name, value);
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
  /** Controls to leave out, named as their parts are, such as `new-game hint`. */
  declare without: string | null;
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

  readonly #controllers: Controllers<T> = new Controllers(
    this,
    this.constructor as unknown as { game: Game<T>; messages: GameMessages },
  );

  /** @internal */
  get [HOSTED](): Controllers<T> {
    return this.#controllers;
  }

  /** A snapshot of the game as plain JSON; `null` while dealing or in error. */
  get state(): State<T> | null {
    return this.#controllers.match?.state ?? null;
  }

  /** `null` until the game ends. */
  get result(): T['result'] | null {
    return this.#controllers.match?.result ?? null;
  }

  /** Which deal this is: its `number` from 0, and its `date` if it is a dated game's. */
  get deal(): DealName | null {
    return this.#controllers.caughtUpIfBegun().dealName ?? null;
  }

  /** The time played so far, in milliseconds. */
  get durationMs(): number {
    return this.#controllers.match ? this.#controllers.timer.elapsed : 0;
  }

  /** A saved game to begin with. Progress under `storage-key` wins over it. */
  get record(): string | null {
    return this.#controllers.session.givenRecord;
  }

  set record(record: string | null | undefined) {
    this.#controllers.setInput('record', record);
  }

  /** The error message being shown, or `null`. */
  get error(): string | null {
    const { problem } = this.#controllers.caughtUpIfBegun();
    return problem && !(problem instanceof NotOpenYet)
      ? this.#controllers.localize.text(...problem.phrase)
      : null;
  }

  /** Resolves once the current deal, or the error message, is rendered. */
  get ready(): Promise<void> {
    return this.updateComplete.then(() => {
      const { background, language } = this.#controllers;
      const work = this.#controllers.caughtUp().work ?? background.work ?? language.fetching;
      if (work || this.isUpdatePending) return Promise.resolve(work).then(() => this.ready);
      return undefined;
    });
  }

  /** Makes a move as the player would. Returns `false`, and changes nothing, if it is not allowed. */
  play(move: T['move']): boolean {
    return this.#controllers.caughtUp().play(move, 'player');
  }

  /**
   * The game as a record; `null` while dealing or in error.
   * @param maxLength - A limit below 4,096, met where possible by leaving out the oldest moves.
   */
  save(maxLength?: number): string | null {
    const { match, active } = this.#controllers.caughtUp();
    return match ? active!.save(Math.min(maxLength || Infinity, MAX_RECORD_LENGTH)) : null;
  }

  /** Continues a saved game. Returns `false`, with `game-error` and nothing changed, if it is bad. */
  load(record: string): boolean {
    return this.#controllers.caughtUp().load(record);
  }

  /** Begins the same deal again. */
  restart(): void {
    this.#controllers.caughtUp().restart();
  }

  /** Begins the next deal. */
  newGame(): void {
    this.#controllers.caughtUp().newGame();
  }

  /** Puts the keyboard on the game. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.#controllers.caughtUp();
    this.performUpdate();
    focusTarget(this.shadowRoot!)?.focus(options);
  }

  /** @internal Vue unsets a number by writing 0 to the property and then removing the attribute. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.#controllers.setInput(name, null);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    this.#controllers.setInput(name, text);
  }

  override connectedCallback(): void {
    const { game } = this.#controllers;
    takeEarlyProperties(this, [...Object.keys(declarationsOf(game)).map(propertyFor), 'record']);
    this.#controllers.catchUpSoon();
    super.connectedCallback();
  }

  /** What to put in the frame. */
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
    const wait = this.hasUpdated ? undefined : warmUp(this.renderRoot, this.#controllers);
    return wait?.then(draw) ?? draw();
  }

  /** A drawing that has asked for a lazy view is not complete until that is in it. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    const { fetching } = this.#controllers.background;
    return fetching ? fetching.then(() => this.updateComplete) : isComplete;
  }

  protected override update(changes: PropertyValues): void {
    this.#controllers.update(() => super.update(changes));
  }

  protected override render(): TemplateResult {
    return this.#controllers.render();
  }
}

/** What the base element lends to a game's own: `readonly #kit = kitOf(this)`. */
export const kitOf = <T extends GameTypes>(element: GameElement<T>): Kit<T> => element[HOSTED];

/** Makes a game's element known to the browser under its game's tag. A second time does nothing. */
export const defineGame = (element: CustomElementConstructor & { game: { tag: string } }): void =>
  define(element.game.tag, element);
