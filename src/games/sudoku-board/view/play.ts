// The board, the status and the controls, put together from whichever parts are in use.
import { html, nothing } from 'lit';
import type { GameView } from '../../../ui/frame/frame.js';
import { button } from '../../../ui/templates.js';
import { conflicts, shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import { mistakes } from '../position.js';
import { renderActions, renderEndCard } from './actions.js';
import type { Desk } from './desk.js';
import { renderGrid } from './grid.js';
import { renderKeypad } from './keypad.js';
import { hintPart, toolsPart, variantViewPart } from './parts.js';
import { statusOf } from './status.js';

export function renderPlay(desk: Desk): GameView {
  const { match, activity, pen, localize, element } = desk;
  const { position, settings, isOver } = match;
  const { puzzle } = position;
  const shape = shapeOf(puzzle);
  const { page } = pen;
  const isPaused = activity.is === 'paused';
  const isTyping = activity.is === 'typing';

  const walk = activity.is === 'hint' ? desk.use(hintPart)?.walkThrough(desk, activity) : undefined;
  // The blank grid that stands in for a variant asks for its part, so both arrive together.
  const isVariant = !shape.isBasic || (settings.variant !== 'classic' && !isTyping);
  const variant = isVariant ? desk.use(variantViewPart)?.variantView(desk, walk?.cages) : undefined;
  const usesTools = isTyping || desk.isOn('coloring') || page.colors.some(Boolean);
  const tools = usesTools ? desk.use(toolsPart) : undefined;
  const typing = isTyping ? tools?.typingView(desk) : undefined;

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
    gestures: desk.gestures,
  });
  const resume = button(localize.text(messages.resume), () => desk.turnTo({ is: 'playing' }), {
    classes: 'primary next',
  });

  // After a click on the keypad, the arrows should still move about the grid.
  const keepKeyboardOnGrid = (event: MouseEvent) => {
    if (event.type === 'mousedown') event.preventDefault();
    else if (event.detail) element.focus({ preventScroll: true });
  };
  const moreTools = [
    desk.isOn('coloring') ? tools?.colorButton(desk) : nothing,
    variant?.zoomButton,
  ];

  return {
    board: html`${grid}${isPaused ? desk.frame.card(localize.text(messages.paused), resume) : nothing}`,
    controls: html`<div
        class="controls"
        ?inert=${isOver || isPaused}
        @mousedown=${keepKeyboardOnGrid}
        @click=${keepKeyboardOnGrid}
      >
        ${renderKeypad(desk, moreTools)}
        <div class="row actions">${typing?.buttons ?? renderActions(desk, walk)}</div>
      </div>
      ${isOver ? renderEndCard(desk) : nothing}`,
    ...statusOf(desk, walk, variant),
    ...(typing && { status: typing.status }),
    rules: variant?.rules,
  };
}
