import { html, nothing } from 'lit';
import { toJson } from '../../../../core/json.js';
import type { Localize } from '../../../../core/localize.js';
import { button } from '../../../../ui/templates.js';
import { shapeOf } from '../../grid.js';
import { messages } from '../../messages.js';
import { pageOf, type Position } from '../../position.js';
import type { Desk } from '../desk.js';
import type { Option } from '../pen.js';
import { beginTyping } from './typing.js';

const OPTIONS: Option[] = ['digitFirst', 'autoNotes', 'coloring', 'hideTimer'];

/** The grid as it stands, in a form that the `puzzle` attribute reads. */
function textOf(position: Position): string {
  const { cells } = pageOf(position);
  const { puzzle } = position;
  return shapeOf(puzzle).isBasic ? cells.join('') : toJson({ ...puzzle, givens: cells });
}

export function renderOptions(desk: Desk, localize: Localize): unknown {
  const { match, pen, current, sheet, isOn } = desk;
  const text = textOf(match.position);

  const toggle = (option: Option) => {
    current.prefer({ [option]: !isOn(option) });
    pen.reset(pen.cell);
    // A page with no notes shows the automatic ones by itself, and the clock need not start.
    const hasNotes = pageOf(match.position).notes.some(Boolean);
    if (option === 'autoNotes' && isOn(option) && hasNotes) desk.move({ type: 'fill-notes' });
  };

  const copy = async ({ target }: { target: Element }) => {
    const field = target.previousElementSibling as HTMLInputElement;
    try {
      await navigator.clipboard.writeText(text);
      sheet.close();
      desk.status.announce([messages.positionCopied]);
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
  const typeIn = button(localize.text(messages.typeIn), () => beginTyping(desk));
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
