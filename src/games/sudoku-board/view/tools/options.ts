import { html, nothing } from 'lit';
import { button, toJson, type Localize } from '../../../../kit/index.js';
import { shapeOf } from '../../grid.js';
import { messages } from '../../messages.js';
import { pageOf, type Position } from '../../position.js';
import type { BoardContext } from '../context.js';
import type { Option } from '../pen.js';
import { beginTyping } from './typing.js';

const OPTIONS: Option[] = ['digitFirst', 'autoNotes', 'coloring', 'hideTimer'];

/** The grid as it stands, in a form that the `puzzle` attribute reads. */
function textOf(position: Position): string {
  const { cells } = pageOf(position);
  const { puzzle } = position;
  return shapeOf(puzzle).isBasic ? cells.join('') : toJson({ ...puzzle, givens: cells });
}

export function renderOptions(context: BoardContext, localize: Localize): unknown {
  const { match, pen, current, sheet, isOn } = context;
  const text = textOf(match.position);

  const toggle = (option: Option) => {
    current.prefer({ [option]: !isOn(option) });
    pen.reset(pen.cell);
    // A page with no notes shows the automatic ones by itself, and the clock need not start.
    const hasNotes = pageOf(match.position).notes.some(Boolean);
    if (option === 'autoNotes' && isOn(option) && hasNotes) context.move({ type: 'fill-notes' });
  };

  const copy = async ({ target }: { target: Element }) => {
    const field = target.previousElementSibling as HTMLInputElement;
    try {
      await navigator.clipboard.writeText(text);
      sheet.close();
      context.status.announce([messages.positionCopied]);
    } catch {
      // A page may refuse the clipboard. The text is then selected, for the player to copy.
      field.focus();
      field.select();
    }
  };

  const renderOption = (option: Option) =>
    html`<label
      ><span>${localize.text(messages[option])}</span>
      <input type="checkbox" .checked=${isOn(option)} @change=${() => toggle(option)} />
    </label>`;
  const typeIn = button(localize.text(messages.typeIn), () => beginTyping(context));
  return html`<div class="options">
    ${OPTIONS.map(renderOption)}
    <p>${localize.text(messages.shortcuts)}</p>
    <div class="row">
      <input readonly dir="ltr" aria-label=${localize.text(messages.position)} .value=${text} />
      <button part="button" @click=${copy}>${localize.text(messages.copyPosition)}</button>
    </div>
    ${current.isFixed('puzzle') ? nothing : typeIn}
  </div>`;
}
