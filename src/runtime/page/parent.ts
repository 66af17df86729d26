// What a framed page tells the page round it. It holds nothing private, so any origin may hear it.
import type { Game, GameTypes } from '../../kit/kernel/game.js';
import { naturalHeight, watchLayout } from './height.js';

const COMMON_EVENTS = ['game-deal', 'game-start', 'game-move', 'game-end', 'game-error'];
const LESSON_EVENTS = ['lesson-step', 'lesson-end'];

/** When to greet H5P's resizer again, in case it has loaded since. */
const H5P_GREETINGS_MS = [2000, 5000, 15_000];

function post(message: object): void {
  if (window.parent !== window) window.parent.postMessage(message, '*');
}

export const tellParent = (type: string, detail: unknown): void =>
  post({ source: 'game-widgets', type, detail });

const relayed = new Set<string>();

function relay(types: readonly string[]): void {
  for (const type of types.filter((type) => !relayed.has(type))) {
    relayed.add(type);
    document.addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
  }
}

/** Passes on every event of the page's games and lesson. Call it before they are defined or added. */
export function relayEvents(): void {
  relay([...COMMON_EVENTS, ...LESSON_EVENTS]);
  // A game deals before it does anything else.
  document.addEventListener('game-deal', ({ target }) =>
    relay((target!.constructor as unknown as { game: Game<GameTypes> }).game.events),
  );
}

/** Reports the page's natural height, now and whenever it changes, in each host's own words. */
export function reportHeight(game: string): void {
  const root = document.documentElement;
  let reported = 0;
  let hasH5pAnswered = false;

  const report = () => {
    const height = naturalHeight();
    // In a collapsed section the page has no size, and its frame should keep the one it has.
    if (!height || !root.clientWidth || height === reported) return;
    reported = height;
    tellParent('game-resize', { game, height });
    post({ subject: 'lti.frameResize', height });
    // The resizer adds a listener at each greeting.
    if (!hasH5pAnswered) post({ context: 'h5p', action: 'hello' });
    post({ context: 'h5p', action: 'resize', scrollHeight: height });
  };
  const repeat = () => {
    reported = 0;
    report();
  };
  if (window.parent === window) return;
  new ResizeObserver(report).observe(root);
  watchLayout(report);

  for (const delay of H5P_GREETINGS_MS) setTimeout(() => hasH5pAnswered || repeat(), delay);
  window.addEventListener('message', ({ source, data }) => {
    const { context, action } = (data ?? {}) as Record<string, unknown>;
    if (source !== window.parent || context !== 'h5p') return;
    if (action === 'hello') hasH5pAnswered = true;
    // It says this when it loads after its frames, but only to those with `h5p` in their address.
    if (action === 'ready') repeat();
  });
}
