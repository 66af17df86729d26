import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import { openMatch, type Match } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import type { GameView } from '../../ui/frame/frame.js';
import { GameElement } from '../../ui/game-element.js';
import type { Automatic } from '../../ui/controllers/timer.js';
import { isPlain } from '../../ui/keys.js';
import { prefersStillness } from '../../ui/motion.js';
import { fingerprint } from '../../core/author-settings.js';
import { button, ICON_PAUSE, ICON_PLAY } from '../../ui/templates.js';
import type { Direction } from './board.js';
import { eaten, pace, snakeGame, type SnakeGameTypes } from './game.js';
import { Replay } from './replay.js';
import { watchAttention } from './view/attention.js';
import { drawBoard, flashCrash } from './view/drawing.js';
import { messages } from './messages.js';
import type { SnakeGameProperties } from './properties.js';
import { bearings, tally, verdict } from './view/narration.js';
import { StepClock } from './view/step-clock.js';
import { directionOfKey, Steering } from './view/steering.js';
import { styles } from './view/styles.js';

type SnakeMatch = Match<SnakeGameTypes>;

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

  readonly #clock = new StepClock();
  readonly #steering = new Steering(
    (direction) => this.#steer(direction),
    () => this.running,
  );
  #lastRun: SnakeMatch | undefined;
  #replay: Replay | undefined;
  /** The run before this one, while its crash is still news: until the player turns or eats. */
  #crashed: SnakeMatch | undefined;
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
    return this.#lastRun?.save() ?? null;
  }

  /** Starts the clock. The first step comes one interval later. */
  start(): void {
    const { match } = this;
    if (!match || match.isOver || match.settings.stepwise || this.running) return;
    this.#replay = undefined;
    this.#mayAutostart = false;
    this.#clock.start(pace(match.position, match.settings));
    this.timer.refresh();
  }

  /** Stops the clock, or a replay. */
  pause(): void {
    this.#mayAutostart = false;
    this.#hold();
  }

  /** Shows a run again, the last finished one by default, leaving the game in hand as it is. */
  watch(record: string | null = this.lastRecord): boolean {
    const match = attempt(() => openMatch(snakeGame, record));
    if (match instanceof Problem) return false;
    this.#replay = new Replay(match);
    this.#clock.start(0);
    this.#showNextFrame();
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchAttention(
      this,
      () => this.#hold(),
      (isOnScreen) => {
        this.#isOnScreen = isOnScreen;
        this.timer.refresh();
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

  protected override willUpdate(): void {
    const { match } = this.current;
    const { isAwake } = this.timer;
    // A snake that set off again by itself would crash before its player was back.
    if (this.isConnected && (!isAwake || !match) && this.#clock.isRunning) this.#hold();
    const isDue = match?.settings.autostart && !match.moveCount && this.#mayAutostart;
    if (isDue && isAwake && this.#isOnScreen && !prefersStillness()) this.start();
  }

  protected override moveReported(match: SnakeMatch): void {
    if (!match.position.crashed || match.settings.rules !== 'classic') return;
    this.#crashed = match;
    this.newGame();
  }

  protected override dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    this.#bestName = `best ${fingerprint(snakeGame.settings, match.settings)}`;
    if (match.isOver) this.#lastRun = match;
    if (previous && previous === this.#crashed) {
      flashCrash(this.renderRoot.querySelector('.board'));
    } else {
      this.#crashed = undefined;
      this.#stop();
    }
  }

  protected override moved(turn: Turn<SnakeGameTypes>, match: SnakeMatch): void {
    const { move, before, after } = turn;
    const hasEaten = after.snake.length > before.snake.length;
    if (hasEaten) this.current.emit('apple-eat', { eaten: eaten(after, match.settings) });
    if (hasEaten || move.type === 'turn') this.#crashed = undefined;
    // A run that nobody steers sets no best score.
    if (match.isPlayed) this.current.best(this.#bestName, eaten(after, match.settings));
    if (!match.isOver) return;
    // After a classic crash the snake sets off alone, and may crash again before the player looks.
    if (match.isPlayed || !this.#lastRun?.isPlayed) this.#lastRun = match;
    if (!after.crashed || match.settings.rules === 'arcade') this.#stop();
  }

  protected override animateMove({ after }: Turn<SnakeGameTypes>): void {
    if (after.crashed) flashCrash(this.renderRoot.querySelector('.board'));
  }

  protected override isTimed({ settings }: SnakeMatch): boolean {
    return this.running || (settings.stepwise && !this.#replay);
  }

  protected override automatic(match: SnakeMatch): Automatic | undefined {
    const clock = this.#clock;
    if (!clock.isRunning) return undefined;
    const step = () => {
      clock.tick(pace(match.position, match.settings));
      this.current.play({ type: 'step' }, 'clock');
    };
    return [clock.wait, this.#replay ? () => this.#showNextFrame() : step];
  }

  protected override useKey(event: KeyboardEvent, match: SnakeMatch): boolean {
    const direction = directionOfKey(event);
    const isPause = event.key === ' ' && !(event.target as Element).matches('button');
    if (!isPlain(event) || !(direction || isPause)) return false;
    if (event.repeat) return true;
    if (direction) this.#steer(direction);
    else if (this.#clock.isRunning) this.pause();
    else if (match.isOver) this.newGame();
    else this.start();
    return true;
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#isGliding) this.#frame = requestAnimationFrame(() => this.requestUpdate());
  }

  protected view(match: SnakeMatch): GameView {
    const { cols, rows } = (this.#replay ?? match).settings;
    return {
      board: this.#renderBoard(match),
      ratio: cols / rows,
      controls: this.#renderControls(match),
      status: this.#describe(match),
      tools: this.#renderTools(),
    };
  }

  #describe(match: SnakeMatch) {
    const { localize } = this;
    const { position, settings } = match;
    if (this.#replay)
      return [
        localize.text(messages.watching),
        this.#replay.beginsMidGame && localize.text(messages.midGame),
      ];
    const ended = match.isOver ? match : this.#crashed;
    const ending = ended ? [verdict(localize, ended), tally(localize, ended)] : [];
    if (match.isOver) return ending;
    if (settings.stepwise) {
      const hasEaten =
        (this.current.lastTurn?.before ?? position).snake.length < position.snake.length;
      return [...ending, hasEaten && tally(localize, match), ...bearings(localize, match)];
    }
    if (!this.running && match.moveCount)
      return [`${localize.text(messages.paused)}.`, tally(localize, match)];
    if (ended) return ending;
    return [eaten(position, settings) ? tally(localize, match) : localize.text(messages.steer)];
  }

  #renderTools(): unknown {
    return this.frame.picker('stepwise', messages.pace, [
      [false, messages.realTime],
      [true, messages.stepwise],
    ]);
  }

  #renderBoard(match: SnakeMatch): unknown {
    const run = this.#replay ?? match;
    const { cols, rows, walls } = run.settings;
    const progress = this.#isGliding ? this.#clock.progress : 0;
    return html`<div
        class="board next ${walls} ${this.running ? 'moving' : ''}"
        part="board"
        role="application"
        tabindex="0"
        aria-label=${this.localize.text(messages.steer)}
        .style=${`--checks:${200 / cols}% ${200 / rows}%`}
        @pointerdown=${this.#steering}
        @pointermove=${this.#steering}
        @pointerup=${this.#steering}
      >
        ${drawBoard(run, progress, (this.#replay ?? this.#crashed ?? match).position)}
      </div>
      ${this.#clock.isRunning ? nothing : this.#renderCard(match)}`;
  }

  #renderControls(match: SnakeMatch): unknown {
    const { localize } = this;
    const { position, settings } = this.#replay ?? match;
    const goal = settings.goal ? `/${localize.number(settings.goal)}` : '';
    return html`<div class="row scores">
        <p class="tally">
          ${localize.text(messages.apples)}
          <b dir="ltr">${localize.number(eaten(position, settings))}${goal}</b>
        </p>
        <p class="tally">
          ${localize.text(messages.best)}
          <b>${localize.number(this.current.best(this.#bestName))}</b>
        </p>
        ${this.#renderClockButton(match)}
      </div>
      ${this.#steering.renderPad(localize)}`;
  }

  get #isGliding(): boolean {
    return this.#clock.isRunning && this.isConnected && !prefersStillness();
  }

  /** Step by step there is no clock to start and no pause card, so the replay is offered here. */
  #renderClockButton({ settings, moveCount, isOver }: SnakeMatch): unknown {
    const { localize } = this;
    const path = ICON_PLAY;
    if (this.#clock.isRunning)
      return button(localize.text(messages.pause), () => this.pause(), { path: ICON_PAUSE });
    return settings.stepwise
      ? button(localize.text(messages.watch), () => this.watch(), {
          path,
          disabled: !this.#lastRun,
        })
      : button(localize.text(moveCount ? messages.resume : messages.start), () => this.start(), {
          path,
          disabled: isOver,
        });
  }

  #renderCard(match: SnakeMatch): unknown {
    const { localize } = this;
    const watch = this.#lastRun && button(localize.text(messages.watch), () => this.watch());
    if (match.isOver)
      return this.frame.endCard(
        match,
        verdict(localize, match),
        html`<p>${tally(localize, match)}</p>`,
        watch,
      );
    if (match.settings.stepwise) return nothing;
    const [heading, action] = match.moveCount
      ? [messages.paused, messages.resume]
      : [messages.ready, messages.start];
    const start = button(localize.text(action), () => this.start(), { classes: 'primary next' });
    return this.frame.card(localize.text(heading), html`<div class="row">${start}${watch}</div>`);
  }

  #steer(direction: Direction): void {
    if (this.#replay) return;
    // Starting first lets the turn count as time played.
    this.start();
    const match = this.current.match;
    if (!this.play({ type: 'turn', direction }) && match?.settings.stepwise && !match.isOver) {
      this.status.announce([messages.noReverse]);
    }
  }

  #hold(): void {
    this.#stop();
    this.timer.refresh();
  }

  #stop(): void {
    this.#clock.stop();
    this.#replay = undefined;
  }

  #showNextFrame(): void {
    const duration = this.#replay!.advance();
    if (duration) this.#clock.tick(duration);
    else this.#stop();
    this.timer.refresh();
  }
}

export interface SnakeGame extends SnakeGameProperties {}
