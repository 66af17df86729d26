const DOUBLE_TAP_MS = 260;
/** How far apart the halves of a double tap can be, in pixels: within one control, and off it. */
const DRIFT_WITHIN = 44;
const DRIFT_OFF = 14;

/** A control, with how it looked and where it was before a tap took effect. */
type Tap = [click: MouseEvent, control: Element, markup: string, box: DOMRect];

const controlOf = (event: Event) => (event.target as Element).closest('button, input, select, td');

function strays(press: MouseEvent, [click, control, markup, box]: Tap): boolean {
  const { x, y } = press;
  const isWithin = x > box.left && x < box.right && y > box.top && y < box.bottom;
  return (
    press.timeStamp - click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(x - click.x, y - click.y) < (isWithin ? DRIFT_WITHIN : DRIFT_OFF) &&
    (controlOf(press) !== control || control.outerHTML !== markup)
  );
}

/**
 * Spots the second half of a double tap that would press something other than what the player saw:
 * a control that has appeared or changed under the finger. Nothing is ever delayed, and quick taps
 * on two controls, or on one that stays as it was, all count.
 */
export class DoubleTaps {
  #last: Tap | null = null;
  #isStray = false;
  #isMouse = false;

  /** Takes each `pointerdown` and `click` in order, and says whether to ignore it. */
  isStray(event: MouseEvent): boolean {
    if (event.type === 'pointerdown') {
      this.#isMouse = (event as PointerEvent).pointerType === 'mouse';
      this.#isStray = !!this.#last && strays(event, this.#last);
    }
    if (event.type !== 'click') return this.#isStray && !this.#isMouse;
    // `detail` counts clicks. It is 0 for a key or a screen reader, and 2 for a mouse's double click.
    if (this.#isStray && event.detail > (this.#isMouse ? 1 : 0)) return true;
    const control = controlOf(event);
    this.#last = control && [event, control, control.outerHTML, control.getBoundingClientRect()];
    return false;
  }
}
