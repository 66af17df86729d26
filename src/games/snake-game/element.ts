import { html } from 'lit';
import {
  attempt,
  GameElement,
  kitOf,
  Lazy,
  openMatch,
  prefersStillness,
  Problem,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Turn,
} from '../../kit/index.js';
import { snakeGame, type SnakeGameTypes } from './game.js';
import { messages } from './messages.js';
import { LEVEL_RATIO } from './program/course.js';
import type { SnakeGameProperties } from './properties.js';
import { watchAttention } from './view/attention.js';
import { Dashboard } from './view/dashboard.js';
import { flashCrash } from './view/drawing.js';
import { Driver } from './view/driver.js';
import type { Workshop } from './view/program/workshop.js';
import { styles } from './view/styles.js';
import { followSwipes } from './view/swipes.js';

type SnakeMatch = Match<SnakeGameTypes>;

const lazyWorkshop = new Lazy(() => import('./view/program/workshop.js'));

/**
 * Steer the snake to the apples without running into it, or write a program that does.
 *
 * @tag snake-game
 * @fires apple-eat - A steered snake ate an apple: `eaten`.
 * @csspart snake - The snake's body and head, as SVG strokes.
 * @csspart head - The head alone.
 * @csspart apple - An apple, an SVG group. It takes `fill`.
 * @csspart wall - A map's walls, an SVG path. It takes `fill` and `stroke`.
 * @csspart pad - The four steering buttons.
 * @csspart steer - Each of them, with `north`, `east`, `south` or `west`.
 * @csspart start - Start, on the board.
 * @csspart pause - Pause and Resume.
 * @csspart watch - Watch again.
 * @csspart end-replay - Ends a replay.
 * @csspart program - With `program`, the tray that the tiles are laid in.
 * @csspart tile - A laid tile, with `selected`, `running` and `crashed` as they apply.
 * @csspart lay - A button that lays a tile, with `forward`, `left`, `right` or `repeat`.
 * @csspart fewer - Makes a repeat go round once less.
 * @csspart more - Makes it go round once more.
 * @csspart remove - Removes a tile.
 * @csspart clear - Removes all the tiles, or brings them back.
 * @csspart step - Runs one tile.
 * @csspart run - Runs the program, or pauses it.
 * @csspart levels - Opens the list of levels.
 * @csspart level - A level in that list, with `won` and `current` as they apply.
 * @csspart next-level - Goes on from a level that is won.
 * @csspart finish - Ends the game.
 */
export class SnakeGame extends GameElement<SnakeGameTypes> {
  /** @internal */
  static override game = snakeGame;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<SnakeGameTypes> = kitOf(this);
  readonly #driver = new Driver(this, this.#kit);
  readonly #dashboard = new Dashboard(this, this.#kit, this.#driver);
  /** With `program`, once its code has arrived. Each match has its own. */
  #workshop: Workshop | undefined;
  #isOnScreen = false;
  #stopWatching: (() => void) | undefined;
  #frame = 0;

  /** Whether the clock is running. */
  get running(): boolean {
    return this.#driver.isRunning;
  }

  /** The record of the last finished run. One that nobody steered never displaces one that was. */
  get lastRecord(): string | null {
    return this.#driver.runs.last?.save() ?? null;
  }

  /** Starts the clock. The first step comes one interval later. */
  start(): void {
    this.#driver.start();
  }

  /** Stops the clock, or pauses a replay. */
  pause(): void {
    this.#driver.pause();
  }

  /** Shows a steered run again, the last one by default, leaving the game in hand as it is. */
  watch(record: string | null = this.lastRecord): boolean {
    const match = attempt(() => openMatch(snakeGame, record));
    if (match instanceof Problem || match.settings.program) return false;
    this.#driver.watch(match);
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchAttention(
      this,
      () => this.#driver.hold(),
      (isOnScreen) => {
        this.#isOnScreen = isOnScreen;
        this.#kit.timer.refresh();
      },
    );
  }

  override disconnectedCallback(): void {
    this.#stopWatching?.();
    cancelAnimationFrame(this.#frame);
    super.disconnectedCallback();
    // An element that is only being moved is back by then, and runs on.
    queueMicrotask(() => this.isConnected || this.#driver.hold());
  }

  protected override firstUpdated(): void {
    followSwipes(this, this.#driver);
  }

  protected override willUpdate(): void {
    this.#driver.followAttention(this.#isOnScreen);
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#frame);
    this.#workshop?.drawn();
    const isMoving = this.#driver.clock.isRunning || this.#workshop?.isMoving;
    if (isMoving && this.#kit.timer.isAwake && !prefersStillness())
      this.#frame = requestAnimationFrame(() => this.requestUpdate());
  }

  protected override dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    this.#workshop = undefined;
    this.#driver.dealt(match, previous);
  }

  protected override moved(turn: Turn<SnakeGameTypes>, match: SnakeMatch): void {
    if (match.settings.program) this.#workshop?.moved(turn);
    else this.#driver.moved(turn, match);
  }

  protected override moveReported(match: SnakeMatch): void {
    if (match.settings.program) this.#workshop?.moveReported();
    else this.#driver.moveReported(match);
  }

  protected override animateMove({ after }: Turn<SnakeGameTypes>): void {
    if (after.crashed && !after.course) flashCrash(this.shadowRoot!);
  }

  protected override isTimed({ settings }: SnakeMatch): boolean {
    const hasNoClock = settings.stepwise || settings.program;
    return this.running || (hasNoClock && !this.#driver.replay);
  }

  protected override automatic(match: SnakeMatch): Automatic | undefined {
    return this.#showsProgram(match) ? this.#workshop?.automatic() : this.#driver.automatic(match);
  }

  protected override useKey(event: KeyboardEvent, match: SnakeMatch): boolean {
    if (this.#showsProgram(match)) return this.#workshop?.useKey(event) ?? false;
    return this.#dashboard.useKey(event, match);
  }

  protected view(match: SnakeMatch): GameView {
    if (!this.#showsProgram(match)) return this.#dashboard.view(match);
    const code = this.#kit.background.use(lazyWorkshop);
    if (!code) return { board: html`<div part="board"></div>`, ratio: LEVEL_RATIO, status: [] };
    this.#workshop ??= new code.Workshop(this, this.#kit, match);
    return this.#workshop.view();
  }

  /** A page may ask any game to `watch` a steered run. */
  #showsProgram({ settings }: SnakeMatch): boolean {
    return settings.program && !this.#driver.replay;
  }
}

export interface SnakeGame extends SnakeGameProperties {}
