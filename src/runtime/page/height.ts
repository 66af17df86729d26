// A game fits itself to `--game-max-height`. This sets that, and measures the page without it.
import { LESSON_TAG } from '../tree.js';
import { ownFrame, post, tellParent } from './parent.js';

const MAX_HEIGHT = '--game-max-height';
const UNLIMITED = '9999px';
/** Games are made to fit from about this height. A lower window scrolls. */
const LEAST_HEIGHT = 300;
/** Room for the bar that an LMS keeps at the top of its window. */
const TOP_BAR_HEIGHT = 64;
/** A lesson allows for its list of steps, but not for the line or two above a step's game. */
const STEP_TEXT_HEIGHT = 56;
/** When to greet H5P's resizer again, in case it has loaded since. */
const H5P_GREETINGS_MS = [2000, 5000, 15_000];

const root = document.documentElement;
const heightOf = (element: Element) => element.getBoundingClientRect().height;

/** Calls `listener` now, and when the window or anything round the game changes. */
function watchLayout(listener: () => void): void {
  const changes = { childList: true, subtree: true, attributeFilter: ['hidden'] };
  new MutationObserver(listener).observe(document.body, changes);
  window.addEventListener('resize', listener);
  listener();
}

/** Gives the game what the notices and the form leave of the window, or of its part that is `inView`. */
export function fitToWindow(element: Element, inView = () => innerHeight): void {
  const forText = element.localName === LESSON_TAG ? STEP_TEXT_HEIGHT : 0;
  watchLayout(() => {
    const room = Math.floor(inView() - forText - (heightOf(root) - heightOf(element)));
    root.style.setProperty(MAX_HEIGHT, `${Math.max(room, LEAST_HEIGHT)}px`);
  });
}

/** Scrolls to the foot of a lesson's step, where its controls are, but never past its first line. */
export function revealStep(lesson: Element): void {
  const step = lesson.shadowRoot?.querySelector('.shown');
  if (!step || scrollY) return;
  const { top, bottom } = step.getBoundingClientRect();
  scrollTo(0, Math.min(top, bottom - innerHeight));
}

/** An LMS's page holds nothing else, yet its frame may be taller than its window and begin far down it. */
export function fitToLms(element: Element): void {
  const frame = ownFrame();
  if (!frame) return fitToWindow(element);
  fitToWindow(element, () => Math.min(innerHeight, parent.innerHeight - TOP_BAR_HEIGHT));
  if (frame.getBoundingClientRect().bottom <= parent.innerHeight) return;
  frame.style.scrollMarginTop = `${TOP_BAR_HEIGHT}px`;
  frame.scrollIntoView();
}

/** The height that the page would have at this width, in a window with room to spare. */
function naturalHeight(): number {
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

let isReporting = false;

/** Reports the page's natural height, now and whenever it changes, in each host's own words. */
export function reportHeight(game: string): void {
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
  if (window.parent === window || isReporting) return;
  isReporting = true;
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
