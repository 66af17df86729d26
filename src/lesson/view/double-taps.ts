import { DoubleTaps } from '../../kit/frame/taps.js';

/** Another step may put a game's button where Next was, and a double tap must not press it. */
export function guardDoubleTaps(lesson: HTMLElement): void {
  const taps = new DoubleTaps();
  const guard = (event: Event) => {
    if (!taps.isStray(event as MouseEvent)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The events of slotted steps pass through the shadow root too.
  for (const type of ['pointerdown', 'mousedown', 'click'])
    lesson.shadowRoot!.addEventListener(type, guard, true);
}
