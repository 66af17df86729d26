import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { flag } from '../../core/settings.js';
import type { Field } from '../../hosts/embed.js';
import { valueOf } from '../view.js';

/** A field, with what has been entered in it. */
export interface Entry {
  field: Field;
  text: string | undefined;
  problem?: string;
  onChange(text: string): void;
}

function helpOf({ kind, help, min, max, example }: Field): string {
  const range = kind === 'number' && `From ${min} to ${max}.`.replace('-', '−');
  return [help, range, example && `For example: ${example}`].filter(Boolean).join(' ');
}

/** Each value that the list offers, with its label. */
function optionsOf({ field: { options = {}, fallback }, text = '' }: Entry): [string, string][] {
  const unset = fallback ? `Not set (${options[fallback]})` : 'Not set';
  const listed: [string, string][] = [['', unset], ...Object.entries(options)];
  // An address can hold any value, and the list must not pretend that it holds another.
  return listed.some(([value]) => value === text) ? listed : [...listed, [text, text]];
}

function renderControl(entry: Entry, id: string): TemplateResult {
  const { field, text, problem, onChange } = entry;
  const notes = `${id}-help ${id}-problem`;
  const onInput = (event: Event) => onChange(valueOf(event));
  if (field.kind === 'flag') {
    const isOn = text !== undefined && flag().read(text);
    return html`<input
      id=${id}
      type="checkbox"
      aria-describedby=${notes}
      .checked=${live(!!isOn)}
      @change=${() => onChange(isOn ? '' : 'true')}
    />`;
  }
  if (field.kind === 'choice') {
    return html`<select
      id=${id}
      aria-describedby=${notes}
      aria-invalid=${!!problem}
      @change=${onInput}
    >
      ${optionsOf(entry).map(
        ([value, label]) =>
          html`<option value=${value} .selected=${live(value === (text ?? ''))}>${label}</option>`,
      )}
    </select>`;
  }
  // A number field would refuse Persian digits, and a phone's number pad has no minus sign.
  return html`<input
    id=${id}
    dir="auto"
    inputmode=${field.kind === 'number' && field.min! >= 0 ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${field.fallback}
    aria-describedby=${notes}
    aria-invalid=${!!problem}
    .value=${live(text ?? '')}
    @input=${onInput}
  />`;
}

export function renderField(entry: Entry): TemplateResult {
  const { field, problem } = entry;
  const id = `field-${field.name}`;
  return html`<div class="field ${field.kind}">
    <label for=${id}>${field.label}</label>
    ${renderControl(entry, id)}
    ${problem ? html`<p class="problem" id="${id}-problem" role="alert">${problem}</p>` : nothing}
    <p class="help" id="${id}-help">${helpOf(field)}</p>
  </div>`;
}
