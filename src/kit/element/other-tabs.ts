import type { ReactiveController, ReactiveElement } from 'lit';

/** `pageshow` is for the Back button, and `focus` for a tab that slept through a change. */
const WINDOW_EVENTS = ['pageshow', 'focus', 'visibilitychange'];
/** Two copies of a game in one page get no `storage` event from each other. */
const HOST_EVENTS = ['pointerdown', 'focusin'];

type Host = ReactiveElement & { storageKey: string | null };

/** Calls back at every moment when another copy of the game may have moved on, or the date has. */
export class OtherTabsController implements ReactiveController {
  readonly #host: Host;
  readonly #sync: () => void;

  constructor(host: Host, sync: () => void) {
    this.#host = host;
    // The focus may move during a render, which must not see the match change under it.
    this.#sync = () => queueMicrotask(sync);
    host.addController(this);
    for (const type of HOST_EVENTS) host.addEventListener(type, this.#sync, { passive: true });
  }

  hostConnected(): void {
    for (const type of WINDOW_EVENTS) window.addEventListener(type, this.#sync);
    this.hostUpdated();
    this.#sync();
  }

  /** Listening makes a browser open its storage, for which a game that keeps nothing need not wait. */
  hostUpdated(): void {
    const { isConnected, storageKey } = this.#host;
    if (isConnected && storageKey) window.addEventListener('storage', this.#sync);
  }

  hostDisconnected(): void {
    for (const type of [...WINDOW_EVENTS, 'storage']) window.removeEventListener(type, this.#sync);
  }
}
