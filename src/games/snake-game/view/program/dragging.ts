/** How far a pointer travels before it is a drag and not a tap, in pixels. */
const DRAG = 8;
/** How far outside the tray a tile may be dropped and still land in it, in pixels. */
const REACH = 14;

/** A tile in hand: a new one, or the one that lies at `from`. */
export interface Held {
  piece: string;
  from?: number;
}

export interface Drag extends Held {
  /** Where the pointer is, from the top left of the bench. */
  x: number;
  y: number;
  /** Where it would land, as a caret. Outside the tray it lands nowhere. */
  to: number | undefined;
}

const beyond = (value: number, low: number, high: number) => Math.max(low - value, value - high, 0);

/** The tray's first slot is the snake, so a drop just after slot `n` is at caret `n`. */
function caretAt({ x, y }: PointerEvent, tray: Element): number | undefined {
  const { left, right, top, bottom } = tray.getBoundingClientRect();
  if (Math.max(beyond(x, left, right), beyond(y, top, bottom)) > REACH) return undefined;
  const slots = [...tray.children].map((slot) => slot.getBoundingClientRect());
  if (y > slots.at(-1)!.bottom) return slots.length - 1;
  // Being in the right row matters far more than being near along it.
  const gaps = slots.map(
    (box) => beyond(x, box.left, box.right) + 100 * beyond(y, box.top, box.bottom),
  );
  const nearest = gaps.indexOf(Math.min(...gaps));
  const { x: start, width } = slots[nearest]!;
  return x < start + width / 2 ? Math.max(0, nearest - 1) : nearest;
}

/** Follows a tile that a finger or a mouse carries. It listens on the bench, round tray and palette. */
export class Dragging {
  drag: Drag | undefined;
  readonly #redraw: () => void;
  readonly #drop: (drag: Drag) => void;
  #press: [PointerEvent, Held] | undefined;
  #hasDragged = false;

  constructor(redraw: () => void, drop: (drag: Drag) => void) {
    this.#redraw = redraw;
    this.#drop = drop;
  }

  /** Whether a click is only the end of a drag. One from a key has a `detail` of 0. */
  isLeftover({ detail }: MouseEvent): boolean {
    return this.#hasDragged && detail > 0;
  }

  pickUp(event: PointerEvent, held: Held): void {
    if (event.button || !event.isPrimary) return;
    this.#press = [event, held];
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    // A slide show or a carousel round the game must not take the same drag.
    event.stopPropagation();
  }

  /** Hears every press on the bench before a tile does. */
  readonly onPress = { capture: true, handleEvent: () => (this.#hasDragged = false) };

  readonly onMove = (event: PointerEvent): void => {
    if (event.pointerId !== this.#press?.[0].pointerId) return;
    const [press, held] = this.#press;
    this.#hasDragged ||= Math.hypot(event.x - press.x, event.y - press.y) >= DRAG;
    if (!this.#hasDragged) return;
    const bench = event.currentTarget as Element;
    const { x, y } = bench.getBoundingClientRect();
    const to = caretAt(event, bench.querySelector('.tray')!);
    this.drag = { ...held, x: event.x - x, y: event.y - y, to };
    this.#redraw();
  };

  readonly onRelease = ({ type, pointerId }: PointerEvent): void => {
    if (pointerId !== this.#press?.[0].pointerId) return;
    const { drag } = this;
    this.drag = this.#press = undefined;
    if (drag && type === 'pointerup') this.#drop(drag);
    this.#redraw();
  };
}
