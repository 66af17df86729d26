// "A daily or weekly column": one snippet, pasted once, that changes with the date.
import { html, nothing, type TemplateResult } from 'lit';
import type { Tag } from '../../../games/catalog.js';
import { today, writeDay } from '../../../kit/kernel/days.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { texts } from '../../messages.js';
import { isColumn, withText } from '../draft.js';
import { ownDealsOf } from '../own-deals.js';
import { ownField, renderField, renderSection, type Form } from './fields.js';
import { formFieldsOf, warnOfSharedBrowser } from './game-options.js';

export const COLUMN_FIELDS = ['since', 'every', 'date'];

const USUAL_KEY = 'column';

/** A column deals by the date, not by a seed, and its readers expect their games to be kept. */
export const asColumn = (attributes: Attributes): Attributes => ({
  'storage-key': USUAL_KEY,
  ...withText(attributes, 'seed', ''),
  since: writeDay(today()),
  every: 'day',
});

export function withoutColumn(attributes: Attributes): Attributes {
  const dropped = ['since', 'every', attributes['storage-key'] === USUAL_KEY && 'storage-key'];
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !dropped.includes(name)));
}

/** How the author's own list, if the game takes one, fits into the column. */
function renderListNote(tag: Tag, { localize, values }: Form): unknown {
  const setting = ownDealsOf(tag)?.setting;
  if (!setting) return nothing;
  const count = values[setting]?.split('\n').length;
  const { label } = formFieldsOf(tag, localize).find(({ name }) => name === setting)!;
  const note = count
    ? localize.text(texts['column.withList'], { count })
    : localize.text(texts['column.withoutList'], { label });
  return html`<p class="help">${note}</p>`;
}

export function renderColumn(
  tag: Tag,
  form: Form,
  whyUnused: Phrase | undefined,
  onChange: (attributes: Attributes) => void,
): TemplateResult {
  const { localize, values } = form;
  const isOn = isColumn(values);
  const fields = formFieldsOf(tag, localize);
  const named = (wanted: string) => fields.find(({ name }) => name === wanted)!;
  const toggle = renderField(
    ownField('column', localize, { kind: 'flag' }),
    {
      ...form,
      values: isOn ? { column: 'true' } : {},
      onChange: () => onChange((isOn ? withoutColumn : asColumn)(values as Attributes)),
    },
    isOn ? undefined : whyUnused,
  );
  const schedule = html`<div class="fields">
      ${renderField(named('since'), form)} ${renderField({ ...named('every'), kind: 'list' }, form)}
      ${renderField(ownField('storage-key', localize), form)}
    </div>
    ${whyUnused ? html`<p class="notice">${localize.text(...whyUnused)}</p>` : renderListNote(tag, form)}
    ${warnOfSharedBrowser(form)}`;
  return renderSection(
    localize.text(texts['column.name']),
    isOn || !!values.date,
    html`${toggle} ${isOn ? schedule : nothing}
      <div class="fields">
        ${renderField(ownField('date', localize, { kind: 'date' }), form, values.date ? undefined : whyUnused)}
      </div>`,
  );
}
