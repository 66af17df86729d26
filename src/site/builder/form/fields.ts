import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { flag } from '../../../kit/kernel/settings.js';
import type { Phrase, Text } from '../../../kit/kernel/text.js';
import type { Field } from '../../../tools/fields.js';
import { texts } from '../../messages.js';
import { valueOf } from '../../view.js';

/** Besides a setting's kinds: a date, lines of prose or of code, and a list that always has an answer. */
export interface FormField extends Omit<Field, 'kind'> {
  kind: Field['kind'] | 'date' | 'lines' | 'code' | 'list';
}

/** A group of fields, with what has been entered in them. */
export interface Form {
  localize: Localize;
  /** Begins the id of each field, which is `<prefix>-<name>`. */
  prefix: string;
  values: Partial<Record<string, string>>;
  problemOf(name: string): string | undefined;
  onChange(name: string, text: string): void;
}

type NameOf<Key> = Key extends `${infer Name}.label` ? Name : never;

/** One of the builder's own fields. */
export const ownField = (
  name: NameOf<keyof typeof texts>,
  localize: Localize,
  details: Partial<FormField> = {},
): FormField => {
  const help = (texts as Partial<Record<string, Text>>)[`${name}.help`];
  const label = localize.text(texts[`${name}.label`]);
  return {
    name,
    kind: 'text',
    label,
    help: help ? localize.text(help) : '',
    fallback: '',
    ...details,
  };
};

function renderHelp({ kind, help, min, max, example }: FormField, localize: Localize): unknown {
  const hasRange = kind === 'number' && min !== undefined && max !== undefined;
  return html`${help} ${hasRange ? localize.text(texts['field.range'], { min, max }) : nothing}
  ${
    example && kind !== 'date'
      ? html`${localize.text(texts['field.example'])} <bdi dir="ltr">${example}</bdi>`
      : nothing
  }`;
}

/** Each value that a list offers, with its label. */
function optionsOf(field: FormField, text: string, localize: Localize): [string, string][] {
  const { kind, options = {}, fallback } = field;
  const unset = fallback
    ? localize.text(texts['field.unsetMeans'], { value: options[fallback] ?? fallback })
    : localize.text(texts['field.unset']);
  // An object lists the keys that are whole numbers first, whatever order they were written in.
  const listed = Object.entries(options).sort(([a], [b]) => Number(a) - Number(b) || 0);
  if (kind === 'choice') listed.unshift(['', unset]);
  // An address can hold any value, and the list must not pretend that it holds another.
  return listed.some(([value]) => value === text) ? listed : [...listed, [text, text]];
}

const fitsDateField = (value: string) =>
  !!Object.assign(document.createElement('input'), { type: 'date', value }).value;

function renderControl(field: FormField, form: Form, isOff: boolean): TemplateResult {
  const { name, kind, fallback } = field;
  const id = `${form.prefix}-${name}`;
  const text = form.values[name];
  const notes = `${id}-help ${id}-problem`;
  const isInvalid = !!form.problemOf(name);
  const onInput = (event: Event) => form.onChange(name, valueOf(event));

  if (kind === 'flag') {
    const isUsuallyOn = fallback === 'true';
    const isOn = text === undefined ? isUsuallyOn : !!flag().read(text);
    return html`<input
      id=${id}
      type="checkbox"
      aria-describedby=${notes}
      ?disabled=${isOff}
      .checked=${live(isOn)}
      @change=${() => form.onChange(name, isOn === isUsuallyOn ? `${!isOn}` : '')}
    />`;
  }
  if (kind === 'choice' || kind === 'list') {
    const chosen = text ?? (kind === 'list' ? fallback : '');
    return html`<select
      id=${id}
      aria-describedby=${notes}
      aria-invalid=${isInvalid}
      ?disabled=${isOff}
      @change=${onInput}
    >
      ${optionsOf(field, chosen, form.localize).map(
        ([value, label]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
      )}
    </select>`;
  }
  if (kind === 'lines' || kind === 'code') {
    const proseDirection = text ? 'auto' : form.localize.direction;
    return html`<textarea
      id=${id}
      class=${kind === 'code' ? 'code' : 'prose'}
      dir=${kind === 'code' ? 'ltr' : proseDirection}
      spellcheck=${kind === 'lines'}
      wrap=${kind === 'code' ? 'off' : 'soft'}
      autocapitalize=${kind === 'code' ? 'off' : 'sentences'}
      rows=${Math.min(12, 2 + (text ?? '').split('\n').length)}
      aria-describedby=${notes}
      aria-invalid=${isInvalid}
      ?disabled=${isOff}
      .value=${live(text ?? '')}
      @input=${onInput}
    ></textarea>`;
  }
  // A date field would hide a date that came in an address in another form, and its fault with it.
  const isDate = kind === 'date' && (!text || fitsDateField(text));
  // A field of type "number" would refuse Persian digits, and a phone's number pad has no minus.
  return html`<input
    id=${id}
    type=${isDate ? 'date' : 'text'}
    dir=${text ? 'auto' : form.localize.direction}
    inputmode=${kind === 'number' && field.min! >= 0 ? 'numeric' : 'text'}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    placeholder=${kind === 'number' && fallback ? form.localize.number(Number(fallback)) : fallback}
    aria-describedby=${notes}
    aria-invalid=${isInvalid}
    ?disabled=${isOff}
    .value=${live(text ?? '')}
    @input=${onInput}
  />`;
}

export const renderProblem = (message: string | undefined, id?: string): unknown =>
  message ? html`<p class="problem" id=${id ?? nothing} role="alert">${message}</p>` : nothing;

/** A field that has no effect is disabled, and says why. One that is in error can always be mended. */
export function renderField(
  field: FormField,
  form: Form,
  whyUnused?: Phrase | string,
): TemplateResult {
  const { localize } = form;
  const id = `${form.prefix}-${field.name}`;
  const problem = form.problemOf(field.name);
  const reason = problem ? undefined : whyUnused;
  const help = typeof reason === 'object' ? localize.text(...reason) : reason;
  return html`<div class="field ${field.kind}">
    <label for=${id}>${field.label}</label>
    ${renderControl(field, form, !!reason)} ${renderProblem(problem, `${id}-problem`)}
    <p class="help" id="${id}-help">${help ?? renderHelp(field, localize)}</p>
  </div>`;
}

/** A part of a form that is put away until it is due. It never closes by itself. */
export const renderSection = (name: string, isDue: boolean, content: unknown): TemplateResult =>
  html`<details ?open=${isDue || noChange}>
    <summary>${name}</summary>
    <div class="stack">${content}</div>
  </details>`;
