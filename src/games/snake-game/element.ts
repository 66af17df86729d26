import { html, nothing } from 'lit';
import type { Turn } from '../../core/game.js';
import { openMatch, type Match } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import type { Mover } from '../../ui/events.js';
import { GameElement } from '../../ui/game-element.js';
import type { Automatic } from '../../ui/game-host.js';
import { isPlain } from '../../ui/keys.js';
import { animate, prefersStillness, shake } from '../../ui/motion.js';
import { fingerprint } from '../../ui/requests.js';
import { button, card, ICON_PAUSE, ICON_PLAY } from '../../ui/templates.js';
import { dangers, wayToApple } from './bearings.js';
import { STEPS, type Cell, type Direction } from './board.js';
import {
  eaten,
  hasWon,
  pace,
  snakeGame,
  type Move,
  type Position,
  type SnakeGameTypes,
} from './game.js';
import { frames } from './replay.js';
import { drawBoard } from './view/drawing.js';
import { messages } from './view/messages.js';
import { StepClock } from './view/step-clock.js';
import { directionOfKey, Steering } from './view/steering.js';
import { styles } from './view/styles.js';
import { watchAttention } from './view/attention.js';

type SnakeMatch = Match<SnakeGameTypes>;

/** How long a step of a step-by-step run takes when it is watched again. */
const STEPWISE_REPLAY_MS = 200;

/** Halfway from the head to what it hit, which is on the board even when that is a wall. */
function crashSite({ snake, moves }: Position): Cell {
  const step = STEPS[moves[0]!];
  return { x: snake[0]!.x + step.x / 2, y: snake[0]!.y + step.y / 2 };
}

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
  readonly #steering = new Steering((direction) => this.#steer(direction));
  #lastRecord: string | null = null;
  #replay:
    { match: SnakeMatch; frames: Generator<Position, undefined>; position: Position } | undefined;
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

  /** The record of the last finished run. */
  get lastRecord(): string | null {
    return this.#lastRecord;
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
    this.#stop();
    this.refresh();
  }

  /** Shows a run again, the last finished one by default, leaving the game in hand as it is. */
  watch(record: string | null = this.#lastRecord): boolean {
    const match = attempt(() => openMatch(snakeGame, record));
    if (match instanceof Problem) return false;
    this.#replay = { match, frames: frames(match), position: match.position };
    this.#clock.start(0);
    this.#showNextFrame();
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchAttention(
      this,
      () => this.pause(),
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
    queueMicrotask(() => this.isConnected || this.pause());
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
    if (
      isMade &&
      match === this.session.live &&
      match!.position.crashed &&
      match!.settings.rules === 'classic'
    ) {
      this.#crashed = match;
      this.newGame();
    }
    return isMade;
  }

  protected override dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    super.dealt(match, previous);
    this.#bestName = `best ${fingerprint(snakeGame.settings, match.settings)}`;
    if (match.isOver) this.#lastRecord = match.save();
    if (previous && previous === this.#crashed) {
      this.#flashCrash();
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
    this.#best(match);
    if (!match.isOver) return;
    this.#lastRecord = match.save();
    if (!after.crashed || match.settings.rules === 'arcade') this.#stop();
  }

  protected override animateMove({ after }: Turn<SnakeGameTypes>): void {
    if (after.crashed) this.#flashCrash();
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
    else if (match.isOver && !this.#replay) this.newGame();
    else this.#toggle();
    return true;
  }

  protected override updated(): void {
    cancelAnimationFrame(this.#frame);
    if (this.#isGliding) this.#frame = requestAnimationFrame(() => this.requestUpdate());
  }

  protected status(match: SnakeMatch) {
    const { position, settings } = match;
    const tally = (run: SnakeMatch) =>
      this.voice.say(messages.eaten, { count: eaten(run.position, run.settings) });
    if (this.#replay) {
      return [
        this.voice.say(messages.watching),
        this.#replay.match.saved.skipped > 0 && this.voice.say(messages.midGame),
      ];
    }
    if (match.isOver) return [this.#verdict(match), tally(match)];
    const crash = this.#crashed ? [this.voice.say(messages.crashed), tally(this.#crashed)] : [];
    if (settings.stepwise) {
      const grew =
        this.session.lastTurn && this.session.lastTurn.before.snake.length < position.snake.length;
      return [...crash, grew && tally(match), ...this.#bearings(match)];
    }
    if (!this.running && match.moveCount)
      return [`${this.voice.say(messages.paused)}.`, tally(match)];
    if (crash.length) return crash;
    return [eaten(position, settings) ? tally(match) : this.voice.say(messages.steer)];
  }

  protected override renderTools(): unknown {
    return this.renderPicker('stepwise', messages.pace, [
      [false, messages.realTime],
      [true, messages.stepwise],
    ]);
  }

  protected renderBoard(match: SnakeMatch): unknown {
    const { settings } = this.#replay?.match ?? match;
    const { position } = this.#replay ?? match;
    const { cols, rows } = settings;
    const crashed = position.crashed
      ? position
      : this.#replay
        ? undefined
        : this.#crashed?.position;
    const glide =
      this.#isGliding && !settings.stepwise && !hasWon(position, settings)
        ? this.#clock.progress
        : 0;
    return html`<div
        class="board next ${settings.walls} ${this.running ? 'moving' : ''}"
        part="board"
        role="application"
        tabindex="0"
        aria-label=${this.voice.say(messages.steer)}
        .style=${`--ratio:${cols / rows};--checks:${200 / cols}% ${200 / rows}%`}
        @pointerdown=${this.#steering}
        @pointermove=${this.#steering}
      >
        ${drawBoard(position, settings, position.crashed ? 1 : glide, crashed && crashSite(crashed))}
      </div>
      ${this.#renderCard(match)}`;
  }

  protected renderControls(match: SnakeMatch): unknown {
    const { settings } = this.#replay?.match ?? match;
    const apples = this.voice.number(eaten((this.#replay ?? match).position, settings));
    const isTicking = this.#clock.isRunning;
    const label = isTicking ? messages.pause : match.moveCount ? messages.resume : messages.start;
    return html`<div class="row scores">
        <p class="tally">
          ${this.voice.say(messages.apples)}
          <b dir="ltr">${apples}${settings.goal && `/${this.voice.number(settings.goal)}`}</b>
        </p>
        <p class="tally">
          ${this.voice.say(messages.best)} <b>${this.voice.number(this.#best(match))}</b>
        </p>
        ${
          settings.stepwise && !isTicking
            ? button(this.voice.say(messages.watch), () => this.watch(), {
                path: ICON_PLAY,
                disabled: !this.#lastRecord,
              })
            : button(this.voice.say(label), () => this.#toggle(), {
                path: isTicking ? ICON_PAUSE : ICON_PLAY,
                disabled: match.isOver && !isTicking,
              })
        }
      </div>
      ${this.#steering.renderPad(this.running, (direction) => this.voice.say(messages[direction]))}`;
  }

  get #isGliding(): boolean {
    return this.#clock.isRunning && this.isConnected && !prefersStillness();
  }

  #renderCard(match: SnakeMatch): unknown {
    if (this.#clock.isRunning) return nothing;
    const watch = this.#lastRecord
      ? button(this.voice.say(messages.watch), () => this.watch())
      : nothing;
    if (match.isOver) {
      const tally = this.voice.say(messages.eaten, {
        count: eaten(match.position, match.settings),
      });
      return this.renderEndCard(match, this.#verdict(match), html`<p>${tally}</p>`, watch);
    }
    if (match.settings.stepwise) return nothing;
    const [heading, action] = match.moveCount
      ? [messages.paused, messages.resume]
      : [messages.ready, messages.start];
    const start = button(this.voice.say(action), () => this.start(), { classes: 'primary next' });
    return card(this.voice.say(heading), html`<div class="row">${start}${watch}</div>`);
  }

  #verdict({ position }: SnakeMatch): string {
    return this.voice.say(position.crashed ? messages.crashed : messages.won);
  }

  #bearings({ position, settings }: SnakeMatch): (string | false)[] {
    const way = wayToApple(position, settings).map(
      ([steps, to]) => `${this.voice.number(steps)} ${this.voice.say(messages[to])}`,
    );
    const ways = dangers(position, settings).map((to) => this.voice.say(messages[to]));
    return [
      this.voice.say(messages.appleAt, { way: this.voice.list(way) || [messages.appleUnder] }),
      ways.length > 0 && this.voice.say(messages.danger, { ways: this.voice.list(ways) }),
    ];
  }

  /** The best score with these settings, this run included if it is the player's own. */
  #best({ position, settings }: SnakeMatch): number {
    const score = position.steered ? eaten(position, settings) : 0;
    return this.session.ledger.raise(this.#bestName, score);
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

  #toggle(): void {
    if (this.#clock.isRunning) this.pause();
    else this.start();
  }

  #stop(): void {
    this.#clock.stop();
    this.#replay = undefined;
  }

  #showNextFrame(): void {
    const replay = this.#replay!;
    const { settings } = replay.match;
    const position = replay.frames.next().value;
    if (!position) return this.pause();
    replay.position = position;
    // The last frame stays a moment, to show how the run ended.
    const isLast = position === replay.match.position;
    this.#clock.tick(
      isLast ? 1000 : settings.stepwise ? STEPWISE_REPLAY_MS : pace(position, settings),
    );
    this.refresh();
  }

  #flashCrash(): void {
    const board = this.find('.board');
    shake(board);
    animate(board, { boxShadow: ['inset 0 0 60px 10px #e33', 'none'] }, 600);
  }
}
