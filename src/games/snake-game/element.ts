import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import { openMatch, type Match } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import type { Mover } from '../../ui/events.js';
import { GameElement } from '../../ui/game-element.js';
import type { Automatic } from '../../ui/game-host.js';
import { isPlain } from '../../ui/keys.js';
import { prefersStillness } from '../../ui/motion.js';
import { fingerprint } from '../../ui/requests.js';
import { button, card, ICON_PAUSE, ICON_PLAY } from '../../ui/templates.js';
import type { Direction } from './board.js';
import { eaten, pace, snakeGame, type Move, type SnakeGameTypes } from './game.js';
import { Replay } from './replay.js';
import { watchAttention } from './view/attention.js';
import { drawBoard, flashCrash } from './view/drawing.js';
import { messages } from './view/messages.js';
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
    const match = this.current().live;
    if (!match || match.isOver || match.settings.stepwise || this.running) return;
    this.#replay = undefined;
    this.#mayAutostart = false;
    this.#clock.start(pace(match.position, match.settings));
    this.refresh();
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
        this.refresh();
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

  protected override refresh(): void {
    const { live } = this.session;
    // A snake that set off again by itself would crash before its player was back.
    if (this.isConnected && (!this.isAwake || !live)) this.#stop();
    const isDue = live?.settings.autostart && !live.moveCount && this.#mayAutostart;
    if (isDue && this.isAwake && this.#isOnScreen && !prefersStillness()) this.start();
    super.refresh();
  }

  protected override makeMove(move: Move, by: Mover): boolean {
    const match = this.session.live;
    const isMade = super.makeMove(move, by);
    // A listener may already have dealt again.
    const hasCrashed = isMade && match === this.current().live && match!.position.crashed;
    if (hasCrashed && match!.settings.rules === 'classic') {
      this.#crashed = match;
      this.newGame();
    }
    return isMade;
  }

  protected override dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    super.dealt(match, previous);
    this.#bestName = `best ${fingerprint(snakeGame.settings, match.settings)}`;
    if (match.isOver) this.#lastRun = match;
    if (previous && previous === this.#crashed) {
      flashCrash(this.find('.board'));
    } else {
      this.#crashed = undefined;
      this.#stop();
    }
  }

  protected override moved(turn: Turn<SnakeGameTypes>, match: SnakeMatch, by: Mover): void {
    super.moved(turn, match, by);
    const { move, before, after } = turn;
    const hasEaten = after.snake.length > before.snake.length;
    if (hasEaten) this.outbox.add('apple-eat', { eaten: eaten(after, match.settings) });
    if (hasEaten || move.type === 'turn') this.#crashed = undefined;
    // A run that nobody steers sets no best score.
    if (match.isPlayed) this.session.ledger.raise(this.#bestName, eaten(after, match.settings));
    if (!match.isOver) return;
    // After a classic crash the snake sets off alone, and may crash again before the player looks.
    if (match.isPlayed || !this.#lastRun?.isPlayed) this.#lastRun = match;
    if (!after.crashed || match.settings.rules === 'arcade') this.#stop();
  }

  protected override animateMove({ after }: Turn<SnakeGameTypes>): void {
    if (after.crashed) flashCrash(this.find('.board'));
  }

  protected override isTimed({ settings }: SnakeMatch): boolean {
    return this.running || (settings.stepwise && !this.#replay);
  }

  protected override hasWorkToLose(): boolean {
    return false;
  }

  protected override automatic(match: SnakeMatch): Automatic | undefined {
    const clock = this.#clock;
    if (!clock.isRunning) return undefined;
    const step = () => {
      clock.tick(pace(match.position, match.settings));
      this.makeMove({ type: 'step' }, 'clock');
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

  protected status(match: SnakeMatch) {
    const { voice } = this;
    const { position, settings } = match;
    if (this.#replay)
      return [
        voice.say(messages.watching),
        this.#replay.beginsMidGame && voice.say(messages.midGame),
      ];
    const ended = match.isOver ? match : this.#crashed;
    const ending = ended ? [verdict(voice, ended), tally(voice, ended)] : [];
    if (match.isOver) return ending;
    if (settings.stepwise) {
      const hasEaten =
        (this.session.lastTurn?.before ?? position).snake.length < position.snake.length;
      return [...ending, hasEaten && tally(voice, match), ...bearings(voice, match)];
    }
    if (!this.running && match.moveCount)
      return [`${voice.say(messages.paused)}.`, tally(voice, match)];
    if (ended) return ending;
    return [eaten(position, settings) ? tally(voice, match) : voice.say(messages.steer)];
  }

  protected override renderTools(): unknown {
    return this.renderPicker('stepwise', messages.pace, [
      [false, messages.realTime],
      [true, messages.stepwise],
    ]);
  }

  protected renderBoard(match: SnakeMatch): unknown {
    const run = this.#replay ?? match;
    const { cols, rows, walls } = run.settings;
    const progress = this.#isGliding ? this.#clock.progress : 0;
    return html`<div
        class="board next ${walls} ${this.running ? 'moving' : ''}"
        part="board"
        role="application"
        tabindex="0"
        aria-label=${this.voice.say(messages.steer)}
        .style=${`--ratio:${cols / rows};--checks:${200 / cols}% ${200 / rows}%`}
        @pointerdown=${this.#steering}
        @pointermove=${this.#steering}
        @pointerup=${this.#steering}
      >
        ${drawBoard(run, progress, (this.#replay ?? this.#crashed ?? match).position)}
      </div>
      ${this.#clock.isRunning ? nothing : this.#renderCard(match)}`;
  }

  protected renderControls(match: SnakeMatch): unknown {
    const { voice } = this;
    const { position, settings } = this.#replay ?? match;
    const goal = settings.goal ? `/${voice.number(settings.goal)}` : '';
    return html`<div class="row scores">
        <p class="tally">
          ${voice.say(messages.apples)}
          <b dir="ltr">${voice.number(eaten(position, settings))}${goal}</b>
        </p>
        <p class="tally">
          ${voice.say(messages.best)}
          <b>${voice.number(this.session.ledger.get(this.#bestName))}</b>
        </p>
        ${this.#renderClockButton(match)}
      </div>
      ${this.#steering.renderPad(voice)}`;
  }

  get #isGliding(): boolean {
    return this.#clock.isRunning && this.isConnected && !prefersStillness();
  }

  /** Step by step there is no clock to start and no pause card, so the replay is offered here. */
  #renderClockButton({ settings, moveCount, isOver }: SnakeMatch): unknown {
    const { voice } = this;
    const path = ICON_PLAY;
    if (this.#clock.isRunning)
      return button(voice.say(messages.pause), () => this.pause(), { path: ICON_PAUSE });
    return settings.stepwise
      ? button(voice.say(messages.watch), () => this.watch(), { path, disabled: !this.#lastRun })
      : button(voice.say(moveCount ? messages.resume : messages.start), () => this.start(), {
          path,
          disabled: isOver,
        });
  }

  #renderCard(match: SnakeMatch): unknown {
    const { voice } = this;
    const watch = this.#lastRun && button(voice.say(messages.watch), () => this.watch());
    if (match.isOver)
      return this.renderEndCard(
        match,
        verdict(voice, match),
        html`<p>${tally(voice, match)}</p>`,
        watch,
      );
    if (match.settings.stepwise) return nothing;
    const [heading, action] = match.moveCount
      ? [messages.paused, messages.resume]
      : [messages.ready, messages.start];
    const start = button(voice.say(action), () => this.start(), { classes: 'primary next' });
    return card(voice.say(heading), html`<div class="row">${start}${watch}</div>`);
  }

  #steer(direction: Direction): void {
    if (this.#replay) return;
    // Starting first lets the turn count as time played.
    this.start();
    const match = this.session.live;
    if (!this.play({ type: 'turn', direction }) && match?.settings.stepwise && !match.isOver) {
      this.remark([messages.noReverse]);
    }
  }

  #hold(): void {
    this.#stop();
    this.refresh();
  }

  #stop(): void {
    this.#clock.stop();
    this.#replay = undefined;
  }

  #showNextFrame(): void {
    const duration = this.#replay!.advance();
    if (duration) this.#clock.tick(duration);
    else this.#stop();
    this.refresh();
  }
}
