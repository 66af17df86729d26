import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import { icon } from '../../../ui/templates.js';
import type { Localize } from '../../../core/localize.js';
import { sizeOf } from '../grid.js';
import { pageOf, type Position } from '../position.js';
import { messages } from '../messages.js';

const TOOL_ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  erase: 'M9 6h12v12H9l-6-6zM12 10l4 4m0-4l-4 4',
  notes: 'M4 20l1-5L16 4l4 4L9 19z',
  'fill-notes': 'M6 6h0m6 0h0m6 0h0M6 12h0m6 0h0m6 0h0M6 18h0m6 0h0m6 0h0',
};

export type Tool = keyof typeof TOOL_ICONS;

/** The digits are buttons, so a phone's own keyboard never comes up. */
export function renderKeypad(
  localize: Localize,
  position: Position,
  isNoting: boolean,
  enter: (digit: number) => void,
  use: (tool: Tool) => void,
): TemplateResult {
  const { cells } = pageOf(position);
  const size = sizeOf(cells);
  const renderDigit = (digit: number) => {
    const count = Math.max(0, size - cells.filter((other) => other === digit).length);
    return html`<button
      part="button"
      class=${count ? '' : 'used'}
      aria-label=${localize.text(messages.left, { digit, count })}
      data-left=${localize.number(count)}
      @click=${() => enter(digit)}
    >
      ${localize.number(digit)}
    </button>`;
  };
  const isSpent = { undo: !position.at, redo: position.at === position.edits.length } as Partial<
    Record<Tool, boolean>
  >;
  const renderTool = (tool: Tool) =>
    html`<button
      part="button"
      aria-pressed=${tool === 'notes' ? isNoting : nothing}
      ?disabled=${isSpent[tool]}
      @click=${() => use(tool)}
    >
      ${icon(TOOL_ICONS[tool])}${localize.text(messages[tool])}
    </button>`;
  return html`<div class="keypad size-${size} ${isNoting ? 'noting' : ''}" part="keypad">
      ${range(size).map((i) => renderDigit(i + 1))}
    </div>
    <div class="tools">${(Object.keys(TOOL_ICONS) as Tool[]).map(renderTool)}</div>`;
}
