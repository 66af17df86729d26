import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CATALOG, type Tag } from '../../games/catalog.js';
import type { Attributes, Preset } from '../../kit/kernel/definition.js';
import { texts } from '../messages.js';
import { agesOf, familiesOf, presetOf } from '../presets.js';
import { SiteElement, valueOf } from '../view.js';
import { inPlaceOf, ownOptionsBefore, tryPreset } from './own-options.js';

/** A game's ready-made activities, and what the chosen one is for. */
export class PresetPicker extends SiteElement {
  static override properties = { tag: {}, given: {} };

  declare tag: Tag;
  declare given: Attributes;
  declare onChange: (attributes: Attributes) => void;

  /** It stays in view while the author adjusts its options, so that the form does not jump. */
  #shown: Preset | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    const former = changes.has('tag') ? undefined : this.#shown;
    this.#shown = presetOf(this.tag, this.given) ?? former;
  }

  protected override render(): unknown {
    const { localize, tag } = this;
    if (!CATALOG[tag].presets.length) return nothing;
    const families = familiesOf(tag);
    const exact = presetOf(tag, this.given);
    const own = ownOptionsBefore(this.given);
    const shownFamily = families.find((family) => family.includes(this.#shown!));
    return html`<div class="stack">
      <h3 id="presets-heading">${localize.text(texts['preset.heading'])}</h3>
      <div class="presets" role="group" aria-labelledby="presets-heading">
        ${families.map((family) => {
          const preset = family === shownFamily ? this.#shown! : family[0]!;
          return html`<button
            class="tile"
            aria-pressed=${preset === exact}
            @click=${() => this.#choose(preset)}
          >
            ${preset.family ? localize.text(preset.family) : localize.text(...preset.name)}
            <small>${agesOf(family, localize)}</small>
          </button>`;
        })}
        ${own ? html`<button class="tile" @click=${() => this.#goBackTo(own)}>${localize.text(texts[exact ? 'preset.own' : 'preset.earlier'])}</button>` : nothing}
      </div>
      ${shownFamily ? this.#renderAbout(this.#shown!, shownFamily) : nothing}
    </div>`;
  }

  #renderAbout(preset: Preset, family: Preset[]): TemplateResult {
    const { localize } = this;
    const members = html`<select
      aria-label=${preset.family ? localize.text(preset.family) : ''}
      @change=${(event: Event) => this.#choose(family[Number(valueOf(event))]!)}
    >
      ${family.map(
        (member, i) =>
          html`<option value=${i} .selected=${live(member === preset)}>
            ${localize.text(...member.name)}
          </option>`,
      )}
    </select>`;
    return html`<div class="about-preset">
      <div class="stack">
        ${family.length > 1 ? members : html`<h4>${localize.text(...preset.name)}</h4>`}
        <p><b>${localize.text(texts['preset.aim'])}</b> ${localize.text(...preset.aim)}</p>
        ${family.length > 1 ? html`<p class="help">${agesOf([preset], localize)}</p>` : nothing}
      </div>
      <div>
        <b>${localize.text(texts['preset.discuss'])}</b>
        <ul>
          ${preset.discuss.map((question) => html`<li>${localize.text(...question)}</li>`)}
        </ul>
      </div>
    </div>`;
  }

  async #choose(preset: Preset): Promise<void> {
    this.onChange((this.given = tryPreset(this.tag, preset, this.given)));
    await this.updateComplete;
    // On a phone it would appear below the screen, unnoticed.
    this.querySelector('.about-preset')?.scrollIntoView({ block: 'nearest' });
  }

  #goBackTo(own: Attributes): void {
    // The button that was pressed is about to go.
    this.querySelector<HTMLElement>('.tile')?.focus();
    this.#shown = undefined;
    this.onChange(inPlaceOf(this.tag, this.given, own));
  }
}

customElements.define('preset-picker', PresetPicker);
