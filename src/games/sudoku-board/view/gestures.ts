import type { Pen } from './pen.js';

const LONG_PRESS_MS = 450;
/** A drag takes a cell only this near its middle, so a slip or a diagonal takes no neighbours. */
const REACH = 0.45;

/** A cell's index, for an event from the grid. */
function cellOf({ target }: Event): number | undefined {
  const td = (target as Element).closest('td');
  const row = td?.parentElement as HTMLTableRowElement;
  return td ? row.rowIndex * row.cells.length + td.cellIndex : undefined;
}

/** Taps, long presses and drags, on the grid and the keypad. */
export class Gestures {
  readonly #pen: Pen;
  #timeout: ReturnType<typeof setTimeout> | undefined;
  /** Whether the press has done its work already, so that the click which ends it must not. */
  #isSpent = false;
  /** The last cell that a pointer which may drag, and is still down, has taken. */
  #dragAt: number | undefined;
  #hasDragged = false;
  /** The cell under a Ctrl-click, until that click is over. */
  #toggled: number | undefined;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  readonly onGridFocus = (event: Event): void => {
    const cell = cellOf(event);
    const pen = this.#pen;
    if (cell === undefined || cell === pen.cell) return;
    // A cell that was clicked in order to drop it takes the focus too, and must hand it back.
    if (cell === this.#toggled) pen.choose(pen.cells);
    else pen.select(cell);
  };

  readonly onGridDown = (event: PointerEvent): void => {
    const cell = cellOf(event);
    const pen = this.#pen;
    if (cell === undefined || event.button) return;
    // A finger moves some way before the browser says that it is scrolling, and must choose nothing.
    const mayScroll =
      event.pointerType !== 'mouse' &&
      getComputedStyle((event.target as Element).closest('td')!).touchAction !== 'none';
    const isToggle = event.ctrlKey || event.metaKey;
    this.#dragAt = mayScroll ? undefined : cell;
    this.#hasDragged = false;
    this.#toggled = isToggle ? cell : undefined;
    this.#isSpent = isToggle || (event.shiftKey && pen.held === undefined);
    if (isToggle) pen.addOrDrop(cell);
    else if (this.#isSpent) pen.select(cell, true);
    else if (pen.held || mayScroll) this.#afterLongPress(() => this.#hold(cell));
  };

  /** Once a finger has rested on a cell, it drags and no longer scrolls. */
  readonly onGridTouchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#dragAt !== undefined && event.cancelable) event.preventDefault();
    },
  };

  readonly onGridMove = (event: PointerEvent): void => {
    const from = this.#dragAt;
    if (from === undefined) return;
    const table = event.currentTarget as HTMLTableElement;
    const size = table.rows.length;
    const { left, top, width } = table.getBoundingClientRect();
    const place = (offset: number) => (offset / width) * size - 0.5;
    const [x, y] = [place(event.clientX - left), place(event.clientY - top)];
    const across = Math.round(x) - (from % size);
    const down = Math.round(y) - Math.floor(from / size);
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const isInside = Math.min(x, y) > -0.5 && Math.max(x, y) < size - 0.5;
    if (!steps || !isInside || Math.hypot(x - Math.round(x), y - Math.round(y)) > REACH) return;

    clearTimeout(this.#timeout);
    // A quick hand crosses several cells between two events.
    for (let i = 0; i <= steps; i++) {
      this.#dragAt =
        from + Math.round((across * i) / steps) + size * Math.round((down * i) / steps);
      this.#pen.select(this.#dragAt, this.#isSpent);
      this.#isSpent = this.#hasDragged = true;
    }
  };

  readonly onGridClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    this.#toggled = undefined;
    if (cell === undefined || !this.#isFresh(event)) return;
    this.#pen.select(cell);
    this.#pen.tap(event.shiftKey);
  };

  onKeyDown(digit: number): void {
    this.#isSpent = false;
    this.#afterLongPress(() => this.#pen.press(digit, true));
  }

  onKeyClick(digit: number, event: MouseEvent): void {
    if (this.#isFresh(event)) this.#pen.press(digit, event.shiftKey);
  }

  /** The pointer was lifted, left, or began to scroll the page. */
  readonly onEnd = ({ type }: Event): void => {
    const wasDrag = this.#dragAt !== undefined && this.#hasDragged;
    clearTimeout(this.#timeout);
    this.#dragAt = undefined;
    if (wasDrag && type === 'pointerup') this.#pen.tap();
  };

  /** A phone would otherwise answer a long press with its own menu. */
  readonly onMenu = (event: Event): void => {
    if ((event as PointerEvent).pointerType === 'touch') event.preventDefault();
  };

  #hold(cell: number): void {
    this.#dragAt = cell;
    this.#pen.select(cell);
    if (this.#pen.held) this.#pen.tap(true);
  }

  #afterLongPress(act: () => void): void {
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(() => {
      this.#isSpent = true;
      act();
    }, LONG_PRESS_MS);
  }

  /** A click from a key or a screen reader has no `detail`, and follows no press. */
  #isFresh({ detail }: MouseEvent): boolean {
    return !detail || !this.#isSpent;
  }
}
