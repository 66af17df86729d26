import { nothing } from 'lit';
import { button } from '../../../../kit/index.js';
import type { Shape } from '../../grid.js';
import { messages } from '../../messages.js';
import type { BoardContext } from '../context.js';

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
    element.renderRoot.querySelector('td.next')?.scrollIntoView({ block: 'nearest' });
  };
  return isZoomable(shape)
    ? button(localize.text(messages.zoom), next, { path: ICON_ZOOM })
    : nothing;
}
