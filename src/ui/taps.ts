const DOUBLE_TAP_MS = 260;
/** How far apart the halves of a double tap can be, in pixels: within one control, and off it. */
const DRIFT_WITHIN = 44;
const DRIFT_OFF = 14;

interface Tap {
  event: MouseEvent;
  control: Element;
  /** How the control looked, and where it was, before the tap took effect. */
  markup: string;
  box: DOMRect;
}

const controlOf = (event: Event) =>
  (event.target as Element).closest('button, input, select, td, a, summary');

/**
 * Spots the second half of a double tap that would press something other than what the player saw:
 * a control that has appeared or changed under the finger. Nothing is ever delayed, and quick taps
 * on two controls, or on one that stays as it was, all count.
 */
export class DoubleTaps {
  #last: Tap | undefined;
  #isMouse = false;
  #isStray = false;

  /** Takes each pointer event and click in order, and says whether it belongs to a stray tap. */
  isStray(event: MouseEvent): boolean {
    const { type, detail } = event;
    if (type === 'pointerdown') {
      this.#isMouse = (event as PointerEvent).pointerType === 'mouse';
      this.#isStray = !this.#isMouse && this.#repeatsLast(event);
    }
    // The system tells a mouse's double click, but not until this event.
    if (type === 'mousedown' && this.#isMouse)
      this.#isStray = detail > 1 && this.#repeatsLast(event);
    if (type !== 'click') return this.#isStray;
    // A click with no count comes from a key, a screen reader or a script.
    if (!detail || this.#isStray) return !!detail;
    const control = controlOf(event);
    this.#last = control
      ? { event, control, markup: control.outerHTML, box: control.getBoundingClientRect() }
      : undefined;
    return false;
  }

  #repeatsLast(next: MouseEvent): boolean {
    if (!this.#last) return false;
    const { event, control, markup, box } = this.#last;
    const { x, y } = next;
    const isWithin = x > box.left && x < box.right && y > box.top && y < box.bottom;
    return (
      next.timeStamp - event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(x - event.x, y - event.y) < (isWithin ? DRIFT_WITHIN : DRIFT_OFF) &&
      (controlOf(next) !== control || control.outerHTML !== markup)
    );
  }
}
