import { html, nothing } from 'lit';
import {
  attempt,
  button,
  fingerprint,
  GameElement,
  ICON_PAUSE,
  ICON_PLAY,
  isPlain,
  kitOf,
  openMatch,
  prefersStillness,
  Problem,
  type Automatic,
  type GameView,
  type Kit,
  type Match,
  type Sentences,
  type Text,
  type Turn,
} from '../../kit/index.js';
import type { Direction } from './board.js';
import { pace, snakeGame, type SnakeGameTypes } from './game.js';
import { eaten } from './position.js';
import { messages } from './messages.js';
import type { SnakeGameProperties } from './properties.js';
import { Runs } from './runs.js';
import { watchAttention } from './view/attention.js';
import { renderBoard, renderScores } from './view/board.js';
import { flashCrash } from './view/drawing.js';
import { describeRun, tally, verdict } from './view/narration.js';
import { Replay } from './view/replay.js';
import { directionOfKey, Pad } from './view/steering.js';
import { StepClock } from './view/step-clock.js';
import { describeStep } from './view/stepwise.js';
import { styles } from './view/styles.js';
import { followSwipes } from './view/swipes.js';

type SnakeMatch = Match<SnakeGameTypes>;

/** After Resume, the time to find the snake before it moves. */
const LEAD_IN_MS = 1200;
const ICON_STOP = 'M7 7h10v10H7z';
const ICON_WATCH = 'M6 6v12M18 6v12l-9-6z';

const beginsAgain = ({ position, settings }: SnakeMatch): boolean =>
  position.crashed && settings.rules === 'classic';

/**
 * Steer the snake to the apples without running into it.
 *
 * @tag snake-game
 * @fires apple-eat - The snake ate an apple: `eaten`.
 * @csspart snake - The snake's body, an SVG path.
 * @csspart apple - The apple, an SVG group.
 * @csspart pad - The four steering buttons.
 */
export class SnakeGame extends GameElement<SnakeGameTypes> {
  /** @internal */
  static override game = snakeGame;
  /** @internal */
  static override messages = messages;
  /** @internal */
  static override styles = [GameElement.styles, styles];

  readonly #kit: Kit<SnakeGameTypes> = kitOf(this);
  readonly #clock = new StepClock();
  readonly #runs = new Runs();
  readonly #pad = new Pad((direction) => this.#steer(direction));
  #replay: Replay | undefined;
  /** Best scores are kept apart for each set of settings. */
  #bestName = '';
  #mayAutostart = true;
  #isOnScreen = false;
  #stopWatching: (() => void) | undefined;
  #frame = 0;

  /** Whether the clock is running. */
  get running(): boolean {
    return this.#clock.isRunning && !this.#replay;
  }

  /** The record of the last finished run. One that nobody steered never displaces one that was. */
  get lastRecord(): string | null {
    return this.#runs.last?.save() ?? null;
  }

  /** Starts the clock. The first step comes one interval later. */
  start(): void {
    this.#start(0);
  }

  /** Stops the clock, or pauses a replay. */
  pause(): void {
    this.#mayAutostart = false;
    this.#hold();
  }

  /** Shows a run again, the last finished one by default, leaving the game in hand as it is. */
  watch(record: string | null = this.lastRecord): boolean {
    if (!record) return false;
    const match = attempt(() => openMatch(snakeGame, record));
    if (match instanceof Problem) return false;
    this.#replay = new Replay(match);
    this.#playReplay();
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchAttention(
      this,
      () => this.#hold(),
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
    queueMicrotask(() => this.isConnected || this.#hold());
  }

  protected override firstUpdated(): void {
    followSwipes(this, (direction) => this.#steerFromBoard(direction));
  }

  protected override willUpdate(): void {
    const { match } = this.#kit.current;
    const { isAwake } = this.#kit.timer;
    // A snake that set off again by itself would crash before its player was back.
    if (this.isConnected && (!isAwake || !match) && this.#clock.isRunning) this.#hold();
    const isDue = match?.settings.autostart && !match.moveCount && this.#mayAutostart;
    if (isDue && isAwake && this.#isOnScreen && !prefersStillness()) this.start();
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#isGliding) this.#frame = requestAnimationFrame(() => this.requestUpdate());
  }

  protected override dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    this.#bestName = `best ${fingerprint(snakeGame.settings, match.settings)}`;
    this.#replay = undefined;
    if (this.#runs.dealt(match, previous)) flashCrash(this.#board);
    else this.#clock.stop();
  }

  protected override moved(turn: Turn<SnakeGameTypes>, match: SnakeMatch): void {
    const { before, after } = turn;
    const count = eaten(after, match.settings);
    if (after.snake.length > before.snake.length)
      this.#kit.current.emit('apple-eat', { eaten: count });
    // A run that nobody steers sets no best score.
    if (match.isPlayed) this.#kit.current.best(this.#bestName, count);
    this.#runs.moved(turn, match);
    if (match.isOver && !beginsAgain(match)) this.#clock.stop();
  }

  protected override moveReported(match: SnakeMatch): void {
    if (!beginsAgain(match)) return;
    this.#runs.crash(match);
    this.newGame();
  }

  protected override animateMove({ after }: Turn<SnakeGameTypes>): void {
    if (after.crashed) flashCrash(this.#board);
  }

  protected override isTimed({ settings }: SnakeMatch): boolean {
    return this.running || (settings.stepwise && !this.#replay);
  }

  protected override automatic(match: SnakeMatch): Automatic | undefined {
    const clock = this.#clock;
    if (!clock.isRunning) return undefined;
    const step = () => {
      clock.tick(pace(match.position, match.settings));
      this.#kit.current.play({ type: 'step' }, 'clock');
    };
    return [clock.wait, this.#replay ? () => this.#showNextFrame() : step];
  }

  protected override useKey(event: KeyboardEvent, match: SnakeMatch): boolean {
    const direction = directionOfKey(event);
    // While the snake moves, Space must never press whichever button was last clicked.
    const isPause =
      event.key === ' ' && (this.running || !(event.target as Element).matches('button'));
    if (!isPlain(event) || !(direction || isPause)) return false;
    if (event.repeat) return true;
    if (direction) this.#steerFromBoard(direction);
    else if (match.isOver && !this.#replay) this.newGame();
    else {
      this.#board?.focus({ preventScroll: true });
      this.#toggle();
    }
    return true;
  }

  protected view(match: SnakeMatch): GameView {
    const { running } = this;
    const { localize } = this.#kit;
    const run = this.#replay ?? match;
    const isWaiting = !this.#clock.isRunning && !this.#replay;
    const isResting = !running || this.#clock.isLeadingIn;
    const board = renderBoard(localize, run, {
      progress: this.#isGliding ? this.#clock.progress : 0,
      marked: (this.#replay ?? this.#runs.crashed ?? match).position,
      isMoving: running,
      showsHead:
        run === match &&
        isResting &&
        !match.isOver &&
        !match.settings.stepwise &&
        match.moveCount > 0,
    });
    return {
      board: [
        isWaiting && !match.moveCount && !match.settings.stepwise && !this.readonly
          ? button(localize.text(messages.start), () => this.start(), { classes: 'primary next' })
          : nothing,
        board,
        isWaiting && match.isOver ? this.#renderEndCard(match) : nothing,
      ],
      ratio: run.settings.cols / run.settings.rows,
      controls: html`${renderScores(localize, run, this.#kit.current.best(this.#bestName), this.#renderButtons(match))}
      ${this.#pad.render(localize, running)}`,
      status: this.#describe(match),
      tools: this.#kit.frame.picker('stepwise', messages.pace, [
        [false, messages.realTime],
        [true, messages.stepwise],
      ]),
    };
  }

  #describe(match: SnakeMatch): Sentences {
    const { localize } = this.#kit;
    if (this.#replay) return this.#replay.describe(localize, this.#clock.isRunning);
    if (this.#clock.isLeadingIn) return [localize.text(messages.ready)];
    const isStepping = match.settings.stepwise && !match.isOver;
    return [
      ...describeRun(localize, match, this.#runs.crashed, this.running),
      ...(isStepping ? describeStep(localize, match, this.#kit.current.lastTurn?.before) : []),
    ];
  }

  get #board(): HTMLElement | null {
    return this.renderRoot?.querySelector('.board');
  }

  get #isGliding(): boolean {
    return this.#clock.isRunning && this.isConnected && !prefersStillness();
  }

  /** A pause has no card, which would hide the snake, so its buttons are here. */
  #renderButtons({ settings, moveCount, isOver }: SnakeMatch): unknown {
    const replay = this.#replay;
    const { isRunning } = this.#clock;
    const iconButton = (label: Text, act: () => unknown, path: string, disabled = false) =>
      button(this.#kit.localize.text(label), act, { path, disabled });
    const label = isRunning
      ? messages.pause
      : moveCount || replay
        ? messages.resume
        : messages.start;
    const hasNoClock = !replay && (isOver || settings.stepwise);
    return [
      replay
        ? iconButton(messages.endReplay, () => this.#endReplay(), ICON_STOP)
        : iconButton(messages.watch, () => this.watch(), ICON_WATCH, !this.#runs.last),
      iconButton(label, () => this.#toggle(), isRunning ? ICON_PAUSE : ICON_PLAY, hasNoClock),
    ];
  }

  #renderEndCard(match: SnakeMatch): unknown {
    const { localize } = this.#kit;
    const watch = button(localize.text(messages.watch), () => this.watch());
    const detail = html`<p>${tally(localize, match)}</p>`;
    return this.#kit.frame.endCard(match, verdict(localize, match), detail, watch);
  }

  #start(leadInMs: number): void {
    this.#kit.current.catchUp();
    const { match } = this.#kit.current;
    if (!match || match.isOver || match.settings.stepwise || this.running) return;
    this.#replay = undefined;
    this.#mayAutostart = false;
    this.#clock.start(pace(match.position, match.settings), match.moveCount && leadInMs);
    this.#kit.timer.refresh();
  }

  #toggle(): void {
    if (this.#clock.isRunning) this.pause();
    else if (this.#replay) this.#playReplay();
    else this.#start(LEAD_IN_MS);
  }

  #steer(direction: Direction): void {
    if (this.#replay) return;
    // Starting first lets the turn count as time played.
    this.start();
    const { match } = this.#kit.current;
    if (!this.play({ type: 'turn', direction }) && match?.settings.stepwise && !match.isOver) {
      this.#kit.status.announce([messages.noReverse]);
    }
  }

  /** A key or a swipe takes the focus off any button, which Space or Enter would otherwise press. */
  #steerFromBoard(direction: Direction): void {
    if (!this.#kit.current.match?.isOver) this.#board?.focus({ preventScroll: true });
    this.#steer(direction);
  }

  #hold(): void {
    this.#clock.stop();
    this.#kit.timer.refresh();
  }

  #playReplay(): void {
    this.#clock.start(0);
    this.#showNextFrame();
  }

  #endReplay(): void {
    this.#replay = undefined;
    this.#hold();
  }

  #showNextFrame(): void {
    const duration = this.#replay!.advance();
    if (!duration) return this.#endReplay();
    this.#clock.tick(duration);
    this.#kit.timer.refresh();
  }
}

export interface SnakeGame extends SnakeGameProperties {}
