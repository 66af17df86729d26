// The form for one game, made from its definition.
import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import type { Attributes } from '../../../kit/kernel/definition.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { Problem } from '../../../kit/kernel/problem.js';
import { fallbackOf, readSettings, type AnyDeclarations } from '../../../kit/kernel/settings.js';
import { fieldsOf, spell } from '../../../tools/fields.js';
import { texts } from '../../messages.js';
import { presetOf } from '../../presets.js';
import { orError } from '../../view.js';
import { inTeachersWords } from '../faults.js';
import { ownDealsOf } from '../own-deals.js';
import { adviceOn, type Advice } from './advice.js';
import { ownField, renderField, renderSection, type Form, type FormField } from './fields.js';
import { renderRemovable } from './removable.js';
import { latestSource } from './sources.js';
import './deal-picker.js';

/** The game's fields, in the builder's words where those of the element's reference mislead. */
export const formFieldsOf = (tag: Tag, localize: Localize): FormField[] =>
  fieldsOf(tag, localize).map((field) => {
    const { name, options } = field;
    if (name === 'lang' || name === 'theme')
      return ownField(name, localize, { kind: 'choice', options });
    if (name === 'seed') return ownField(name, localize);
    if (name === 'date' || name === 'since') return { ...field, kind: 'date' };
    return CATALOG[tag].multiline?.includes(name) ? { ...field, kind: 'code' } : field;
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
    if (value instanceof Error) return field;
    // A default that no author could type stands for a choice that the game makes.
    const isBelowRange = typeof value === 'number' && value < setting.min!;
    return { ...field, fallback: isBelowRange ? '' : spell(setting, value) };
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
  return renderSection(field.label, !!(form.values[name] ?? latestSource(tag)?.text), picker);
}

/** What the form has besides the game's own settings. */
export interface Extras {
  /** Names to show at once, after the game's main settings. */
  main: readonly string[];
  /** Whether "More options" has a field that is not among the main ones. */
  isInMore(name: string): boolean;
  /** Advice on the seed, which goes under the main fields. */
  onSeed?: unknown;
  /** Goes before "More options". */
  section?(unused: Advice['unused']): unknown;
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
  const long = fields.filter(
    (field) => field.kind === 'code' && field !== ownDealsField && !main.includes(field),
  );
  const placed = [...main, ...long, ownDealsField, fields.find(({ name }) => name === 'without')];
  const more = fields.filter((field) => !placed.includes(field) && extras.isInMore(field.name));

  const { unused, cautions } = adviceOn(tag, values as Attributes);
  const render = (field: FormField) => renderField(field, form, unused[field.name]);

  const isPreset = !!presetOf(tag, values as Attributes);
  const isMoreDue = more.some(
    ({ name }) =>
      form.problemOf(name) || (!isPreset && values[name] !== CATALOG[tag].recommended?.[name]),
  );
  return html`<div class="fields">${main.map(render)}</div>
    ${cautions.map((caution) => html`<p class="notice">${inTeachersWords(new Problem(caution), fields, localize)}</p>`)}
    ${unused.seed ? nothing : extras.onSeed}
    <div class="sections">
      ${ownDealsField ? renderOwnDeals(tag, ownDealsField, form) : nothing}
      ${long.map((field) => renderSection(field.label, !!values[field.name], render(field)))}
      ${renderRemovable(tag, form)} ${extras.section?.(unused)}
      ${renderSection(
        localize.text(texts['form.more']),
        isMoreDue || !!extras.isMoreDue,
        html`<div class="fields">${extras.firstInMore}${more.map(render)}</div>
          ${more.some(({ name }) => name === 'storage-key') ? warnOfSharedBrowser(form) : nothing}`,
      )}
    </div>`;
}
