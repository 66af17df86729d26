// The board, the status and the controls, put together from whichever views are in use.
import { html, nothing } from 'lit';
import { button, type GameView } from '../../../kit/index.js';
import { conflicts, shapeOf } from '../grid.js';
import { messages } from '../messages.js';
import { mistakes } from '../position.js';
import { renderActions, renderEndCard } from './actions.js';
import { lazyHint, lazyTools, lazyVariantView, type BoardContext } from './context.js';
import { renderGrid } from './grid.js';
import { renderKeypad } from './keypad.js';
import { rulesOf, statusOf } from './status.js';
import { renderWait } from './wait.js';

export function renderPlay(context: BoardContext): GameView {
  const { match, mode, pen, localize, element, isWaiting } = context;
  const { position, settings, isOver } = match;
  const { puzzle } = position;
  const shape = shapeOf(puzzle);
  const { page } = pen;
  const isPaused = mode.is === 'paused';
  const isTyping = mode.is === 'typing';

  const walk =
    mode.is === 'hint' ? context.background.use(lazyHint)?.walkThrough(context, mode) : undefined;
  // The blank grid that stands in for a variant asks for its view, so both arrive together.
  const isVariant = !shape.isBasic || (settings.variant !== 'classic' && !isTyping);
  const variant = isVariant
    ? context.background.use(lazyVariantView)?.variantView(context, walk?.cages)
    : undefined;
  const usesTools = isTyping || context.isOn('coloring') || page.colors.some(Boolean);
  const tools = usesTools ? context.background.use(lazyTools) : undefined;
  const typing = isTyping ? tools?.typingView(context, mode.draft) : undefined;

  const check = isTyping ? 'conflicts' : settings.check;
  const marked = {
    conflicts: () => conflicts(page.cells, shape),
    mistakes: () => mistakes(page, position.solution),
    none: () => [],
  }[check]();

  const chosenDigit = pen.cells.length ? page.cells[pen.cell]! : 0;
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || !context.offers('type-in') || !context.offers('paste') || element.readonly) return;
    event.preventDefault();
    context.background.when(lazyTools, () => lazyTools.get().openPasting(context, text));
  };

  const grid = renderGrid(localize, {
    puzzle,
    page,
    marked,
    isOver,
    isCovered: isPaused || isWaiting,
    chosen: pen.cells,
    cursor: pen.cell,
    digitInFocus: isOver ? 0 : (walk?.digit ?? (pen.held || chosenDigit)),
    showsPeers: !isOver && !walk && pen.cells.length === 1,
    takesDrags: pen.ink !== 'set',
    zoom: variant?.zoom ?? 0,
    layers: [variant?.layer, walk?.layer, tools?.colorLayer(localize, page)].filter(
      (layer) => !!layer,
    ),
    gestures: context.gestures,
    onPaste,
  });
  const resume = button(localize.text(messages.resume), () => context.turnTo({ is: 'playing' }), {
    name: 'resume',
    classes: 'primary next',
  });
  const pauseCard = () =>
    isPaused ? context.frame.card(localize.text(messages.paused), resume) : nothing;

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
    board: html`${grid}${isWaiting ? renderWait(localize) : pauseCard()}`,
    controls: html`<div
        class="controls"
        ?inert=${isOver || isPaused || isWaiting}
        @mousedown=${keepKeyboardOnGrid}
        @click=${keepKeyboardOnGrid}
      >
        ${renderKeypad(context, moreTools)}
        <div class="row actions">${typing?.buttons ?? renderActions(context, walk)}</div>
      </div>
      ${isOver && !isWaiting ? renderEndCard(context) : nothing}`,
    ...statusOf(context, walk, variant),
    ...(typing && !isWaiting && { status: typing.status }),
    ...rulesOf(context, variant?.rules),
  };
}
