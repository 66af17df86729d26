import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameTypes } from '../kernel/game.js';
import type { Match } from '../kernel/match.js';
import type { Session } from '../session/session.js';

/** Something that a game does by itself after a wait: a computer's move, or a tick of its clock. */
export type Automatic = [delayMs: number, act: () => unknown];

interface TimerOptions<T extends GameTypes> {
  /** Whether something covers or hides the game. */
  isHeld(): boolean;
  /** Whether time spent now counts as time played. */
  isTimed(match: Match<T>): boolean;
  automatic(match: Match<T>): Automatic | undefined;
}

/** A game's stopwatch and its one timeout. Both stop while nobody could be watching. */
export class TimerController<T extends GameTypes> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #session: Session<T>;
  readonly #options: TimerOptions<T>;
  /** A resumed match's time runs on once the player has come back to it. */
  #returnedTo: Match<T> | undefined;
  #waitingSince: number | undefined;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, session: Session<T>, options: TimerOptions<T>) {
    this.#host = host;
    this.#session = session;
    this.#options = options;
    host.addController(this);
  }

  get isAwake(): boolean {
    return this.#host.isConnected && !document.hidden && !this.#options.isHeld();
  }

  get isCounting(): boolean {
    return !!this.#session.active?.stopwatch.isRunning;
  }

  get elapsed(): number {
    return this.#session.active?.stopwatch.elapsed ?? 0;
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('visibilitychange', this.refresh);
    this.#host.addEventListener('focusin', this.#onFocus);
    window.addEventListener('pagehide', this.#onPageHide);
    this.refresh();
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('visibilitychange', this.refresh);
    window.removeEventListener('pagehide', this.#onPageHide);
    this.refresh();
  }

  /** Redraws, and sets the stopwatch and the timeout to suit how things now stand. */
  readonly refresh = (): void => {
    const { active, lastTurn } = this.#session;
    const match = this.isAwake ? this.#session.match : undefined;
    const isBegun = !!match?.moveCount && (!!lastTurn || this.#returnedTo === match);
    const isTimed = isBegun && !match.isOver && this.#options.isTimed(match);
    if (active && isTimed !== active.stopwatch.isRunning) {
      active.stopwatch.lap(isTimed);
      if (!isTimed) this.#session.active!.keepTime();
    }
    clearTimeout(this.#timeout);
    const automatic = match && this.#options.automatic(match);
    if (automatic) this.#timeout = setTimeout(automatic[1], automatic[0]);
    else this.restartPause();
    this.#host.requestUpdate();
  };

  restOf(pauseMs: number): number {
    return (this.#waitingSince ??= performance.now()) + pauseMs - performance.now();
  }

  restartPause(): void {
    this.#waitingSince = undefined;
  }

  readonly #onFocus = () => {
    const { match } = this.#session;
    if (this.#returnedTo === match) return;
    this.#returnedTo = match;
    // The focus may have moved during a render, which cannot ask for another.
    if (match?.moveCount) queueMicrotask(this.refresh);
  };

  readonly #onPageHide = () => {
    if (!this.isCounting) return;
    this.#session.active!.stopwatch.lap();
    this.#session.active!.keepTime();
  };
}
