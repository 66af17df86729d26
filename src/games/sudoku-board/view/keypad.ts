import { html, nothing, type TemplateResult } from 'lit';
import { icon, range } from '../../../kit/index.js';
import { COLORS } from '../edits.js';
import { sizeOf } from '../grid.js';
import { messages } from '../messages.js';
import { pageOf } from '../position.js';
import type { BoardContext } from './context.js';

const TOOL_ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  erase: 'M9 6h12v12H9l-6-6zM12 10l4 4m0-4l-4 4',
  notes: 'M4 20l1-5L16 4l4 4L9 19z',
  'fill-notes': 'M6 6h0m6 0h0m6 0h0M6 12h0m6 0h0m6 0h0M6 18h0m6 0h0m6 0h0',
};

type Tool = keyof typeof TOOL_ICONS;

/** The digits are buttons, so a phone's own keyboard never comes up. */
export function renderKeypad(context: BoardContext, moreTools: unknown[]): TemplateResult {
  const { localize, pen, gestures } = context;
  const { position } = context.match;
  const { cells } = pageOf(position);
  const size = sizeOf(cells);
  const isColoring = pen.ink === 'color';
  const renderDigit = (digit: number) => {
    const count = Math.max(0, size - cells.filter((other) => other === digit).length);
    return html`<button
      part="button digit"
      class=${count || isColoring ? '' : 'used'}
      aria-label=${localize.text(isColoring ? messages.color : messages.left, { digit, count })}
      aria-pressed=${pen.held === digit || nothing}
      data-left=${localize.number(count)}
      ?disabled=${isColoring && digit > COLORS}
      @pointerdown=${() => gestures.onKeyDown(digit)}
      @click=${(event: MouseEvent) => gestures.onKeyClick(digit, event)}
    >
      ${localize.number(digit)}
    </button>`;
  };

  const isSpent: Partial<Record<Tool, boolean>> = {
    undo: !position.at,
    redo: position.at === position.history.length,
  };
  const isPressed: Partial<Record<Tool, boolean>> = {
    notes: pen.ink === 'note',
    erase: pen.held === 0 || undefined,
  };
  const use = (tool: Tool) => {
    if (tool === 'notes') pen.toggle('note');
    else if (tool === 'erase') pen.press(0);
    else context.move({ type: tool });
  };
  const renderTool = (tool: Tool) =>
    html`<button
      part="button ${tool}"
      aria-pressed=${isPressed[tool] ?? nothing}
      ?disabled=${isSpent[tool] || (context.mode.is === 'typing' && tool.endsWith('notes'))}
      @click=${() => use(tool)}
    >
      ${icon(TOOL_ICONS[tool])}${localize.text(messages[tool])}
    </button>`;

  return html`<div
      class="keypad size-${size} ${pen.ink}"
      part="keypad"
      @pointerup=${gestures.onEnd}
      @pointercancel=${gestures.onEnd}
      @pointerout=${gestures.onEnd}
      @contextmenu=${gestures.onMenu}
    >
      ${range(size).map((i) => renderDigit(i + 1))}
    </div>
    <div class="tools">
      ${(Object.keys(TOOL_ICONS) as Tool[]).filter(context.offers).map(renderTool)}${moreTools}
    </div>`;
}
