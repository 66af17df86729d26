// The form for one game, made from its definition.
import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { fallbackOf, readSettings, type AnyDeclarations } from '../../../kit/kernel/settings.js';
import { fieldsOf, spell } from '../../../tools/fields.js';
import { texts } from '../../messages.js';
import { presetOf } from '../../presets.js';
import { orError } from '../../view.js';
import { ownDealsOf } from '../own-deals.js';
import { ownField, renderField, renderSection, type Form, type FormField } from './fields.js';
import './deal-picker.js';

/** The game's fields, in the builder's words where those of the element's reference mislead. */
export const formFieldsOf = (tag: Tag, localize: Localize): FormField[] =>
  fieldsOf(tag, localize).map((field) => {
    const { name, options } = field;
    if (name === 'lang' || name === 'theme')
      return ownField(name, localize, { kind: 'choice', options });
    if (name === 'seed') return ownField(name, localize);
    if (name === 'date' || name === 'since') return { ...field, kind: 'date' };
    return CATALOG[tag].multiline?.includes(name) ? { ...field, kind: 'lines' } : field;
  });

export const warnOfSharedBrowser = ({ values, localize }: Form): unknown =>
  values['storage-key']?.trim()
    ? html`<p class="notice">${localize.text(texts['form.sharedBrowser'])}</p>`
    : nothing;

/** Some defaults depend on other settings, and an empty field must show the one that holds now. */
function withFallbacksInForce(tag: Tag, fields: FormField[], attributes: Attributes): FormField[] {
  const declared: AnyDeclarations = CATALOG[tag].game.settings;
  return fields.map((field) => {
    const setting = declared[field.name];
    if (!setting?.fallbackIn) return field;
    const value = orError(() => fallbackOf(setting, readSettings(declared, attributes)));
    return value instanceof Error ? field : { ...field, fallback: spell(setting, value) };
  });
}

/** The names of the fields that are in view at once. */
function mainNames(tag: Tag): readonly string[] {
  const { mainSettings, game } = CATALOG[tag];
  return (
    mainSettings ??
    Object.keys(game.settings).filter((name) => game.settings[name]!.kind !== 'text')
  );
}

function renderOwnDeals(tag: Tag, field: FormField, form: Form): TemplateResult {
  const { name } = field;
  const picker = html`<deal-picker
    .tag=${tag}
    .field=${field}
    .fieldId=${`${form.prefix}-${name}`}
    .value=${form.values[name] ?? ''}
    .problem=${form.problemOf(name)}
    .onChange=${(text: string) => form.onChange(name, text)}
  ></deal-picker>`;
  return renderSection(field.label, !!form.values[name], picker);
}

/** What the form has besides the game's own settings. */
export interface Extras {
  /** Names to show at once, after the game's main settings. */
  main: readonly string[];
  /** Whether "More options" has a field that is not among the main ones. */
  isInMore(name: string): boolean;
  /** Goes under the main fields. */
  afterMain?: unknown;
  /** Goes before "More options". */
  section?: unknown;
  /** Goes first in "More options". */
  firstInMore?: unknown;
  isMoreDue?: boolean;
}

export function renderGameOptions(tag: Tag, form: Form, extras: Extras): TemplateResult {
  const { localize, values } = form;
  const fields = withFallbacksInForce(tag, formFieldsOf(tag, localize), values as Attributes);
  const ownDeals = ownDealsOf(tag);
  const ownDealsField = fields.find(({ name }) => name === ownDeals?.setting);
  const main = [...mainNames(tag), ...extras.main].map((name) =>
    fields.find((field) => field.name === name)!,
  );
  // A text of several lines is the author's own material, which has a section to itself.
  const long = fields.filter((field) => field.kind === 'lines' && field !== ownDealsField);
  const placed = [...main, ...long, ownDealsField];
  const more = fields.filter((field) => !placed.includes(field) && extras.isInMore(field.name));

  const overridden = ownDeals && values[ownDeals.setting] ? ownDeals.overrides : [];
  const render = (field: FormField) =>
    overridden.includes(field.name) && !form.problemOf(field.name)
      ? renderField({ ...field, help: localize.text(texts['deals.overrides']) }, form, true)
      : renderField(field, form);

  const isPreset = !!presetOf(tag, values as Attributes);
  const isMoreDue = more.some(
    ({ name }) =>
      form.problemOf(name) || (!isPreset && values[name] !== CATALOG[tag].recommended?.[name]),
  );
  return html`<div class="fields">${main.map(render)}</div>
    ${extras.afterMain}
    <div class="sections">
      ${ownDealsField ? renderOwnDeals(tag, ownDealsField, form) : nothing}
      ${long.map((field) => renderSection(field.label, !!values[field.name], render(field)))}
      ${extras.section}
      ${renderSection(
        localize.text(texts['form.more']),
        isMoreDue || !!extras.isMoreDue,
        html`<div class="fields">${extras.firstInMore}${more.map(render)}</div>
          ${more.some(({ name }) => name === 'storage-key') ? warnOfSharedBrowser(form) : nothing}`,
      )}
    </div>`;
}
