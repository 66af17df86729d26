import { html, nothing } from 'lit';
import { button, type Localize } from '../../../../kit/index.js';
import { messages } from '../../messages.js';
import { pageOf } from '../../position.js';
import type { BoardContext } from '../context.js';
import { CONTROL_OF_OPTION, type Option } from '../offers.js';
import { copyButtons, pasteButton } from './sending.js';
import { beginTyping } from './typing.js';

export function renderOptions(context: BoardContext, localize: Localize): unknown {
  const { match, pen, current, isOn, offers } = context;
  const options = (Object.keys(CONTROL_OF_OPTION) as Option[]).filter((option) =>
    offers(CONTROL_OF_OPTION[option]),
  );

  const toggle = (option: Option) => {
    current.prefer({ [option]: !isOn(option) });
    pen.reset(pen.cell);
    // A page with no notes shows the automatic ones by itself, and the clock need not start.
    const hasNotes = pageOf(match.position).notes.some(Boolean);
    if (option === 'autoNotes' && isOn(option) && hasNotes) context.move({ type: 'keep-notes' });
  };

  const renderOption = (option: Option) =>
    html`<label
      ><span>${localize.text(messages[option])}</span>
      <input type="checkbox" .checked=${isOn(option)} @change=${() => toggle(option)} />
    </label>`;
  const typeIn = button(localize.text(messages.typeIn), () => beginTyping(context), {
    name: 'type-in',
  });
  return html`<div class="options">
    ${options.map(renderOption)}
    ${offers('notes') ? html`<p>${localize.text(messages.shortcuts)}</p>` : nothing}
    <div class="row">${copyButtons(context, localize)}</div>
    ${offers('type-in') ? html`<div class="row">${typeIn}${pasteButton(context, localize)}</div>` : nothing}
  </div>`;
}
