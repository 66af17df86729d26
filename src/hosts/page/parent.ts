// What a framed page tells the page round it. It holds nothing private, so any origin may hear it.
import type { TypesByTag } from '../../games/catalog.js';
import type { GameEventMap } from '../../ui/events.js';

type EventType = { [Of in keyof TypesByTag]: keyof GameEventMap<TypesByTag[Of]> }[keyof TypesByTag];

/** An object, so that the type checker notices an event that is left out. */
const EVENTS: Record<EventType, true> = {
  'game-deal': true,
  'game-start': true,
  'game-move': true,
  'game-end': true,
  'game-error': true,
  'pawn-return': true,
  'player-home': true,
  'apple-eat': true,
  'sum-check': true,
  'hint-show': true,
};

function post(message: object): void {
  if (window.parent !== window) window.parent.postMessage(message, '*');
}

export const tellParent = (type: EventType | 'game-resize', detail: unknown): void =>
  post({ source: 'game-widgets', type, detail });

export function relayEvents(): void {
  for (const type of Object.keys(EVENTS) as EventType[])
    document.addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
}

/** Reports the page's height, now and whenever it changes, in each host's own words. */
export function reportHeight(game: string): void {
  const root = document.documentElement;
  let reported = 0;
  const report = () => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    // In a collapsed section the page has no size, and its frame should keep the one it has.
    if (!height || !root.clientWidth || height === reported) return;
    reported = height;
    tellParent('game-resize', { game, height });
    post({ subject: 'lti.frameResize', height });
    post({ context: 'h5p', action: 'hello' });
    post({ context: 'h5p', action: 'resize', scrollHeight: height });
  };
  new ResizeObserver(report).observe(root);

  // H5P's resizer says this when it loads after its frames.
  window.addEventListener('message', ({ source, data }) => {
    const { context, action } = (data ?? {}) as Record<string, unknown>;
    if (source !== window.parent || context !== 'h5p' || action !== 'ready') return;
    reported = 0;
    report();
  });
}
