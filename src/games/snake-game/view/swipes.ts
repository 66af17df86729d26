import type { ReactiveElement } from 'lit';
import { turned, type Direction } from '../board.js';

/** How far a finger travels before it counts as a swipe, in pixels. */
const SWIPE = 18;

function canScroll(element: Element | null | undefined): boolean {
  if (!element) return false;
  const scrolls =
    element === document.scrollingElement ||
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  return (
    (scrolls && element.scrollHeight > element.clientHeight + 1) ||
    canScroll(element.parentElement ?? (element.parentNode as ShadowRoot).host)
  );
}

/**
 * Turns swipes on the board, or on a card over it, into directions. Until the player has touched
 * the game, a swipe is for the page, if that has anywhere to go.
 */
export function followSwipes(
  host: ReactiveElement & { running: boolean; readonly: boolean },
  steer: (direction: Direction) => void,
): void {
  let from: PointerEvent | undefined;
  let last: Direction | undefined;

  const onDown = (event: PointerEvent) => {
    const isOurs =
      event.pointerType === 'mouse' ||
      host.running ||
      host.matches(':focus-within') ||
      (window === top && !canScroll(host));
    from =
      isOurs && !host.readonly && (event.target as Element).closest('.stage') ? event : undefined;
    last = undefined;
  };
  // One long drag can turn several corners.
  const onMove = (event: PointerEvent) => {
    if (!from || !event.buttons) return;
    const across = event.clientX - from.clientX;
    const down = event.clientY - from.clientY;
    if (Math.hypot(across, down) < SWIPE) return;
    const direction = turned('east', Math.round(Math.atan2(down, across) / (Math.PI / 2)));
    from = event;
    if (direction !== last) steer((last = direction));
  };

  const root = host.renderRoot as HTMLElement;
  root.addEventListener('pointerdown', onDown);
  root.addEventListener('pointermove', onMove);
  // A slide show or a carousel round the game must not take the same swipe.
  for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove'])
    root.addEventListener(type, (event) => from && event.stopPropagation());
  root.addEventListener('pointerup', () => (from = undefined));
  root.addEventListener('touchmove', (event) => from && event.cancelable && event.preventDefault());
}
