import {
  fingerprint,
  prefersStillness,
  type Automatic,
  type GameElement,
  type Kit,
  type Match,
  type Turn,
} from '../../../kit/index.js';
import { opposite, type Direction } from '../board.js';
import type { SnakeGameTypes } from '../game.js';
import type { Position } from '../position.js';
import { allowsFacing, pace } from '../steering.js';
import { flashCrash } from './drawing.js';
import { Replay } from './replay.js';
import { Runs } from './runs.js';
import { StepClock } from './step-clock.js';
import type { Steerable } from './swipes.js';

type SnakeMatch = Match<SnakeGameTypes>;

/** After Resume, the time to find the snake before it moves. */
const LEAD_IN_MS = 1200;
/** A swipe that was meant for a run may land this long after its end. */
const LATE_SWIPE_MS = 700;

const beginsAgain = ({ position, settings }: SnakeMatch): boolean =>
  position.crashed && settings.rules === 'classic';

/** The steered game as time passes: its clock, the player's turns, and replays. */
export class Driver implements Steerable {
  readonly clock = new StepClock();
  readonly runs = new Runs();
  replay: Replay | undefined;
  /** The position in which a step-by-step player last tried to turn back. */
  refusedAt: Position | undefined;
  readonly #host: GameElement<SnakeGameTypes>;
  readonly #kit: Kit<SnakeGameTypes>;
  /** Best scores are kept apart for each set of settings. */
  #bestName = '';
  #mayAutostart = true;
  /** Whether the player has started or steered this run. Otherwise the snake runs by itself. */
  #isPlayersRun = false;
  #lateSwipeTimeout: ReturnType<typeof setTimeout> | undefined;
  /** Whether the queue holds a turn that the snake has yet to take. */
  #hasTurnToTake = false;

  constructor(host: GameElement<SnakeGameTypes>, kit: Kit<SnakeGameTypes>) {
    this.#host = host;
    this.#kit = kit;
  }

  get isRunning(): boolean {
    return this.clock.isRunning && !this.replay;
  }

  get best(): number {
    return this.#kit.current.best(this.#bestName);
  }

  get takesSwipes(): boolean {
    const { match } = this.#kit.current;
    const isLive = !!match && !match.isOver && !match.settings.program && !this.replay;
    return !this.#host.readonly && (isLive || this.holdsTouches);
  }

  get holdsTouches(): boolean {
    return (this.isRunning && this.#isPlayersRun) || this.#lateSwipeTimeout !== undefined;
  }

  start(leadInMs = 0): void {
    this.#kit.current.catchUp();
    const { match } = this.#kit.current;
    if (!match || match.isOver || this.isRunning) return;
    if (match.settings.stepwise || match.settings.program) return;
    this.replay = undefined;
    this.#mayAutostart = false;
    this.clock.start(pace(match.position, match.settings), match.moveCount && leadInMs);
    this.#kit.timer.refresh();
  }

  pause(): void {
    this.#mayAutostart = false;
    this.hold();
  }

  /** Stops the clock, for a player who has looked away. A game that starts by itself still may. */
  hold(): void {
    this.clock.stop();
    this.#kit.timer.refresh();
  }

  /** Stops a snake that nobody could be watching, and starts one that `autostart` asks for. */
  followAttention(isOnScreen: boolean): void {
    const { match } = this.#kit.current;
    const { isAwake } = this.#kit.timer;
    // A snake that set off again by itself would crash before its player was back.
    if (this.#host.isConnected && (!isAwake || !match) && this.clock.isRunning) this.hold();
    const isDue = match?.settings.autostart && !match.moveCount && this.#mayAutostart;
    if (isDue && isAwake && isOnScreen && !prefersStillness()) this.start();
  }

  /** The player's Start, Pause and Resume. */
  toggle(): void {
    if (this.clock.isRunning) return this.pause();
    if (this.replay) return this.#playReplay();
    this.start(LEAD_IN_MS);
    this.#isPlayersRun = true;
  }

  steer(direction: Direction): void {
    if (this.replay) return;
    const isAtRest = !this.isRunning || this.clock.isLeadingIn;
    if (isAtRest) this.clock.stop();
    // Starting first lets the turn count as time played.
    this.start();
    const { match } = this.#kit.current;
    if (!match || match.isOver) return;
    this.#isPlayersRun = true;
    // A head that does not glide is shown on its cell, so that is where it must turn.
    const isOnItsCell =
      isAtRest ||
      (prefersStillness() &&
        !this.#hasTurnToTake &&
        direction !== opposite(match.position.moves[0]!));
    const type = isOnItsCell && allowsFacing(match.settings) ? 'face' : 'turn';
    if (this.#host.play({ type, direction }) || !match.settings.stepwise) return;
    this.refusedAt = match.position;
    this.#kit.status.announce();
  }

  /** A key or a swipe takes the focus off any button, which Space or Enter would otherwise press. */
  swipe(direction: Direction): void {
    if (!this.#kit.current.match?.isOver) this.focusBoard();
    this.steer(direction);
  }

  focusBoard(): void {
    this.#host.renderRoot.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
  }

  watch(match: SnakeMatch): void {
    this.replay = new Replay(match);
    this.#playReplay();
  }

  endReplay(): void {
    this.replay = undefined;
    this.hold();
  }

  dealt(match: SnakeMatch, previous: SnakeMatch | undefined): void {
    this.#bestName = `best ${fingerprint(match.game.settings, match.settings)}`;
    this.replay = undefined;
    this.#isPlayersRun = this.#hasTurnToTake = false;
    if (this.runs.dealt(match, previous)) flashCrash(this.#host.shadowRoot!);
    else this.clock.stop();
  }

  moved(turn: Turn<SnakeGameTypes>, match: SnakeMatch): void {
    const { move, before, after } = turn;
    const { eaten } = after;
    if (eaten > before.eaten) this.#kit.current.emit('apple-eat', { eaten });
    // A run that nobody steers sets no best score.
    if (match.isPlayed) this.#kit.current.best(this.#bestName, eaten);
    this.#hasTurnToTake = move.type !== 'step' || before.moves.length > 1;
    this.runs.moved(turn, match);
    if (!match.isOver) return;
    if (this.isRunning && this.#isPlayersRun) this.#awaitLateSwipe();
    if (!beginsAgain(match)) this.clock.stop();
  }

  moveReported(match: SnakeMatch): void {
    if (!beginsAgain(match)) return;
    this.runs.crash(match);
    this.#host.newGame();
  }

  automatic(match: SnakeMatch): Automatic | undefined {
    const { clock } = this;
    if (!clock.isRunning) return undefined;
    const step = () => {
      clock.tick(pace(match.position, match.settings));
      this.#kit.current.play({ type: 'step' }, 'clock');
    };
    return [clock.wait, this.replay ? () => this.#showNextFrame() : step];
  }

  #awaitLateSwipe(): void {
    clearTimeout(this.#lateSwipeTimeout);
    this.#lateSwipeTimeout = setTimeout(() => {
      this.#lateSwipeTimeout = undefined;
      this.#host.requestUpdate();
    }, LATE_SWIPE_MS);
  }

  #playReplay(): void {
    this.clock.start(0);
    this.#showNextFrame();
  }

  #showNextFrame(): void {
    const duration = this.replay!.advance();
    if (!duration) return this.endReplay();
    this.clock.tick(duration);
    this.#kit.timer.refresh();
  }
}
