// The `without` attribute, as a tick for each control that a game can do without.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { CATALOG, type Tag } from '../../../games/catalog.js';
import { words } from '../../../kit/kernel/settings.js';
import { texts } from '../../messages.js';
import { renderProblem, renderSection, type Form } from './fields.js';

export function renderRemovable(tag: Tag, form: Form): unknown {
  const { localize, prefix } = form;
  const removable = new Map(Object.entries(CATALOG[tag].removable ?? {}));
  const removed = words(form.values.without ?? '');
  // An address or a lesson file can name any control, and what it names must be in view.
  const names = [...new Set([...removable.keys(), ...removed])];
  if (!names.length) return nothing;
  const toggle = (name: string) => {
    const next = names.filter((other) => removed.includes(other) !== (other === name));
    form.onChange('without', next.join(' '));
  };
  const renderTick = (name: string) => {
    const text = removable.get(name);
    return html`<label class="tick">
      <input
        type="checkbox"
        .checked=${live(removed.includes(name))}
        @change=${() => toggle(name)}
      />
      ${text ? localize.text(text) : name}
    </label>`;
  };
  const heading = localize.text(texts['without.name']);
  return renderSection(
    heading,
    removed.length > 0,
    html`<fieldset class="ticks" id="${prefix}-without" aria-label=${heading} tabindex="-1">
        ${names.map(renderTick)}
      </fieldset>
      ${renderProblem(form.problemOf('without'))}`,
  );
}
