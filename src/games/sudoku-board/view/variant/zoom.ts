import { nothing } from 'lit';
import { button } from '../../../../kit/index.js';
import type { Shape } from '../../grid.js';
import { messages } from '../../messages.js';
import type { BoardContext, Mode } from '../context.js';

const ICON_ZOOM = 'M15 15l6 6M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M7 10h6m-3-3v6';

/** Widths of a cell in pixels: enough for a finger, and enough to read its notes. */
const TAPPABLE = 24;
const CLOSE_UP = 52;

/** Only a grid whose notes are small has a zoom. */
const isZoomable = ({ size, cages }: Shape) => size > 9 || (size === 9 && cages.length > 0);

const chosen = new WeakMap<Element, number>();

/** The least width of a cell, or 0 to show the whole grid however small that makes it. */
export const zoomOf = (element: Element, shape: Shape): number =>
  isZoomable(shape) ? (chosen.get(element) ?? TAPPABLE) : 0;

/** How far to scroll along one axis: to the middle of these spans, or of the first if they do not fit. */
function distanceTo(spans: [from: number, to: number][], start: number, length: number): number {
  const [from, to] = [Math.min(...spans.flat()), Math.max(...spans.flat())];
  if (from >= start && to <= start + length) return 0;
  if (to - from > length && spans.length > 1) return distanceTo(spans.slice(0, 1), start, length);
  return (from + to - length) / 2 - start;
}

/** Scrolls a zoomed grid, and never the page, to these cells. Returns whether there were any. */
function show(root: ParentNode, selector: string): boolean {
  const scroller = root.querySelector('.scroller');
  const cells = [...root.querySelectorAll(selector)];
  if (!scroller || !cells.length) return cells.length > 0;
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const { left, top } = scroller.getBoundingClientRect();
  scroller.scrollBy(
    distanceTo(
      boxes.map((box) => [box.left, box.right]),
      left,
      scroller.clientWidth,
    ),
    distanceTo(
      boxes.map((box) => [box.top, box.bottom]),
      top,
      scroller.clientHeight,
    ),
  );
  return true;
}

export const showChosen = (root: ParentNode): boolean => show(root, 'td.next');

const showHint = (root: ParentNode) => show(root, 'td.lit') || show(root, 'td.look');

const followed = new WeakSet<Mode>();

/** Shows each stage of a hint once, after which the player may scroll away from it. */
export function followHint(root: ParentNode, mode: Mode): void {
  if (mode.is === 'hint' && !followed.has(mode) && showHint(root)) followed.add(mode);
}

/** Goes round the close-up, the whole grid and, where that is too small to tap, a size between. */
export function zoomButton({ element, localize }: BoardContext, shape: Shape): unknown {
  const next = async () => {
    const zoom = zoomOf(element, shape);
    const { clientWidth, clientHeight } = element.renderRoot.querySelector('.stage')!;
    const whole = Math.min(clientWidth, clientHeight) / shape.size;
    const closeUp = Math.max(CLOSE_UP, 1.5 * whole);
    chosen.set(element, zoom >= CLOSE_UP ? 0 : !zoom && whole < TAPPABLE ? TAPPABLE : closeUp);
    element.requestUpdate();
    await element.updateComplete;
    if (!showHint(element.renderRoot)) showChosen(element.renderRoot);
  };
  return isZoomable(shape)
    ? button(localize.text(messages.zoom), next, { name: 'zoom', path: ICON_ZOOM })
    : nothing;
}
