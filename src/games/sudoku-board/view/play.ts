// The board, the status and the controls, put together from whichever parts are in use.
import { html, nothing } from 'lit';
import { button, type GameView } from '../../../kit/index.js';
import { conflicts, shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import { mistakes } from '../position.js';
import { renderActions, renderEndCard } from './actions.js';
import type { BoardContext } from './context.js';
import { renderGrid } from './grid.js';
import { renderKeypad } from './keypad.js';
import { lazyHint, lazyTools, lazyVariantView } from './lazy.js';
import { statusOf } from './status.js';

export function renderPlay(context: BoardContext): GameView {
  const { match, mode, pen, localize, element } = context;
  const { position, settings, isOver } = match;
  const { puzzle } = position;
  const shape = shapeOf(puzzle);
  const { page } = pen;
  const isPaused = mode.is === 'paused';
  const isTyping = mode.is === 'typing';

  const walk =
    mode.is === 'hint' ? context.background.use(lazyHint)?.walkThrough(context, mode) : undefined;
  // The blank grid that stands in for a variant asks for its part, so both arrive together.
  const isVariant = !shape.isBasic || (settings.variant !== 'classic' && !isTyping);
  const variant = isVariant
    ? context.background.use(lazyVariantView)?.variantView(context, walk?.cages)
    : undefined;
  const usesTools = isTyping || context.isOn('coloring') || page.colors.some(Boolean);
  const tools = usesTools ? context.background.use(lazyTools) : undefined;
  const typing = isTyping ? tools?.typingView(context) : undefined;

  const check = isTyping ? 'conflicts' : settings.check;
  const marked = {
    conflicts: () => conflicts(page.cells, shape),
    mistakes: () => mistakes(page, position.solution),
    none: () => [],
  }[check]();

  const grid = renderGrid(localize, {
    puzzle,
    page,
    marked,
    isOver,
    isPaused,
    chosen: pen.cells,
    digitInFocus: isOver ? 0 : (walk?.digit ?? (pen.held || page.cells[pen.cell]!)),
    showsPeers: !isOver && !walk && pen.cells.length < 2,
    takesDrags: pen.mode !== 'set',
    zoom: variant?.zoom ?? 0,
    layers: [variant?.layer, walk?.layer, tools?.colorLayer(localize, page)].filter(
      (layer) => !!layer,
    ),
    gestures: context.gestures,
  });
  const resume = button(localize.text(messages.resume), () => context.turnTo({ is: 'playing' }), {
    classes: 'primary next',
  });

  // After a click on the keypad, the arrows should still move about the grid.
  const keepKeyboardOnGrid = (event: MouseEvent) => {
    if (event.type === 'mousedown') event.preventDefault();
    else if (event.detail) element.focus({ preventScroll: true });
  };
  const moreTools = [
    context.isOn('coloring') ? tools?.colorButton(context) : nothing,
    variant?.zoomButton,
  ];

  return {
    board: html`${grid}${isPaused ? context.frame.card(localize.text(messages.paused), resume) : nothing}`,
    controls: html`<div
        class="controls"
        ?inert=${isOver || isPaused}
        @mousedown=${keepKeyboardOnGrid}
        @click=${keepKeyboardOnGrid}
      >
        ${renderKeypad(context, moreTools)}
        <div class="row actions">${typing?.buttons ?? renderActions(context, walk)}</div>
      </div>
      ${isOver ? renderEndCard(context) : nothing}`,
    ...statusOf(context, walk, variant),
    ...(typing && { status: typing.status }),
    rules: variant?.rules,
  };
}
