import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Builder } from './builder/builder.js';
import { Gallery } from './gallery/gallery.js';
import { Results } from './results/results.js';
import type { View } from './view.js';

const VIEWS = { play: Gallery, build: Builder, results: Results };
type Name = keyof typeof VIEWS;

export const VIEW_NAMES = Object.keys(VIEWS) as Name[];

for (const name of VIEW_NAMES) customElements.define(`site-${name}`, VIEWS[name]);

/** Where a visitor was when they left one entry of the browser's history. */
interface Place {
  top: number;
  focus: Element | null;
}

/**
 * Shows the view that the address names, as `#view?state`. A fragment never reaches the server, and
 * needs none of its help. A view is made when first wanted and then only hidden, so no game or
 * pasted text is lost.
 */
export class Router implements ReactiveController {
  readonly main = document.createElement('main');
  current: Name;
  readonly #host: ReactiveControllerHost;
  readonly #home: Name;
  readonly #views = new Map<Name, View>();
  /** By the number that each entry of the history has as its state. */
  readonly #places = new Map<unknown, Place>();
  #entry: unknown;
  #place: Place = { top: 0, focus: null };

  constructor(host: ReactiveControllerHost, home: Name) {
    this.#host = host;
    this.current = this.#home = home;
    host.addController(this);
  }

  hostConnected(): void {
    // The browser would scroll before the view is back, when the page is still too short.
    history.scrollRestoration = 'manual';
    // A reload, though, is the browser's to scroll.
    addEventListener('pagehide', () => (history.scrollRestoration = 'auto'));
    addEventListener('pageshow', () => (history.scrollRestoration = 'manual'));
    // By `hashchange`, the browser has already moved the focus.
    addEventListener('focusin', () => (this.#place.focus = document.activeElement));
    addEventListener('hashchange', () => void this.#arrive());
    this.#show();
  }

  #show(): View {
    const [, asked = '', query = ''] = /^#(\w*)\??(.*)/.exec(location.hash) ?? [];
    this.current = Object.hasOwn(VIEWS, asked) ? (asked as Name) : this.#home;
    if (history.state === null) history.replaceState(Math.random(), '');
    this.#entry = history.state;

    const shown = this.#views.get(this.current) ?? new VIEWS[this.current]();
    if (!this.#views.has(this.current)) this.#views.set(this.current, this.main.appendChild(shown));
    for (const view of this.#views.values()) view.hidden = view !== shown;
    shown.open(new URLSearchParams(query));
    this.#host.requestUpdate();
    return shown;
  }

  /** Does what loading a page would do: a new one starts at its heading, an old one where it was. */
  async #arrive(): Promise<void> {
    this.#places.set(this.#entry, { ...this.#place, top: scrollY });
    this.#views.get(this.current)!.close();
    const shown = this.#show();
    const { top = 0, focus = null } = this.#places.get(this.#entry) ?? {};
    await shown.updateComplete;
    const target = shown.contains(focus) ? (focus as HTMLElement) : shown.querySelector('h1');
    target?.focus({ preventScroll: true });
    scrollTo({ top, behavior: 'instant' });
  }
}
