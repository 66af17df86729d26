// A game fits itself to `--game-max-height`. This sets that, and measures the page without it.
import { surroundingHeight } from './surroundings.js';

const MAX_HEIGHT = '--game-max-height';
const UNLIMITED = '9999px';
/** Games are made to fit from about this height. A lower window scrolls. */
const LEAST_HEIGHT = 300;
/** Room for the bar that an LMS keeps at the top of its window. */
const TOP_BAR_HEIGHT = 64;
/** An LMS may still be laying out its own page for this long. */
const SETTLING_MS = 3000;

const root = document.documentElement;
const heightOf = (element: Element) => element.getBoundingClientRect().height;

/** Calls `listener` now, and when the window or anything round the game changes. */
export function watchLayout(listener: () => void): void {
  const changes = { childList: true, subtree: true, attributeFilter: ['hidden'] };
  new MutationObserver(listener).observe(document.body, changes);
  window.addEventListener('resize', listener);
  listener();
}

/**
 * Gives the game what the notices and the form leave of the window. An LMS's page `isWholePage`: it
 * holds nothing else, and its frame may be taller than its window and begin far down it.
 */
export function fitToWindow(
  element: HTMLElement & { ready: Promise<void> },
  { isWholePage = false } = {},
): void {
  const outerHeight = () => (isWholePage ? surroundingHeight() : undefined);
  watchLayout(() => {
    const inView = Math.min(innerHeight, (outerHeight() ?? Infinity) - TOP_BAR_HEIGHT);
    const room = Math.floor(inView - (heightOf(root) - heightOf(element)));
    root.style.setProperty(MAX_HEIGHT, `${Math.max(room, LEAST_HEIGHT)}px`);
  });
  if (!outerHeight()) return;
  const bringIntoView = () => document.body.scrollIntoView({ block: 'nearest' });
  void element.ready.then(bringIntoView);
  window.addEventListener('resize', bringIntoView, { signal: AbortSignal.timeout(SETTLING_MS) });
}

/** The height that the page would have at this width, in a window with room to spare. */
export function naturalHeight(): number {
  const { style } = root;
  const limit = style.getPropertyValue(MAX_HEIGHT);
  style.setProperty(MAX_HEIGHT, UNLIMITED);
  // A scroll bar would narrow the page.
  style.overflow = 'hidden';
  const height = Math.ceil(heightOf(root));
  style.overflow = '';
  style.setProperty(MAX_HEIGHT, limit);
  return height;
}
