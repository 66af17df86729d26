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

export interface Steerable {
  /** Whether there is a snake that a player may steer. */
  readonly takesSwipes: boolean;
  /** Whether a touch anywhere on the element is the game's. */
  readonly holdsTouches: boolean;
  swipe(direction: Direction): void;
}

/**
 * Turns swipes into directions: on the board, or anywhere while the game holds touches. Until the
 * player has touched the game, a swipe is for the page, if that has anywhere to go.
 */
export function followSwipes(host: ReactiveElement, game: Steerable): void {
  let from: PointerEvent | undefined;
  let last: Direction | undefined;

  const isOurs = ({ target, pointerType }: PointerEvent) => {
    const isOnStage = !!(target as Element).closest('.stage');
    if (pointerType === 'mouse') return isOnStage;
    // A press on the pad has steered already.
    if (game.holdsTouches) return !(target as Element).closest('.pad > button');
    return isOnStage && (host.matches(':focus-within') || (window === top && !canScroll(host)));
  };
  const onDown = (event: PointerEvent) => {
    from = game.takesSwipes && isOurs(event) ? event : undefined;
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
    if (direction !== last) game.swipe((last = direction));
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
