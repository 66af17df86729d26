import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CATALOG, GALLERY_ORDER, type Tag } from '../../../games/catalog.js';
import type { Phrase, Text } from '../../../kit/kernel/text.js';
import { MAX_STEPS } from '../../../lesson/plan.js';
import { withArithmeticLeftToRight } from '../../../runtime/arithmetic.js';
import { emblem, textEmblem, toneOf } from '../../emblems.js';
import { texts } from '../../messages.js';
import { presetOf } from '../../presets.js';
import { SiteElement } from '../../view.js';
import { startingAttributes, type Step } from '../draft.js';
import { renderStepForm, STEP_PREFIX } from './step-form.js';

const ICONS = {
  up: 'M10 16V4M5 9l5-5 5 5',
  down: 'M10 4v12M5 11l5 5 5-5',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  remove: 'M4 6h12M8 6V3h4v3M5.5 6l1 11h7l1-11',
};
type Action = keyof typeof ICONS;

/** The steps with the one at a place replaced by none, one or several. */
const replaced = (steps: readonly Step[], place: number, ...others: Step[]): Step[] => [
  ...steps.slice(0, place),
  ...others,
  ...steps.slice(place + 1),
];

function moved(steps: readonly Step[], from: number, to: number): Step[] {
  const others = replaced(steps, from);
  return [...others.slice(0, to), steps[from]!, ...others.slice(to)];
}

interface Removal {
  step: Step;
  place: number;
}

/** The list of a lesson's steps. One is open at a time, so that the list fits a phone. */
export class LessonEditor extends SiteElement {
  static override properties = { steps: {}, opened: {}, fault: {} };

  declare steps: Step[];
  /** The place of the step that is open. */
  declare opened: number | undefined;
  declare fault: { step?: number; name?: string; message: string } | undefined;
  declare onChange: (steps: Step[], opened: number | undefined) => void;

  /** What the last change to the list was. */
  #report: Phrase | undefined;
  /** The steps that can be put back, the latest last. */
  readonly #removals: Removal[] = [];
  /** Whether the last click removed a step, so that another has moved under the pointer. */
  #hasJustRemoved = false;

  /** The second half of a double click on Remove must not press whatever has taken its place. */
  readonly #clickGuard = {
    capture: true,
    handleEvent: (event: MouseEvent) => {
      if (this.#hasJustRemoved && event.detail > 1) event.stopPropagation();
      else this.#hasJustRemoved = false;
    },
  };

  protected override render(): TemplateResult {
    const { localize } = this;
    const removal = this.#removals.at(-1);
    return html`<div class="stack" @click=${this.#clickGuard}>
      <ol class="lesson-steps" ?hidden=${!this.steps.length}>
        ${this.steps.map((step, place) => this.#renderStep(step, place))}
      </ol>
      <p class="unseen" role="status">${this.#report ? localize.text(...this.#report) : ''}</p>
      ${removal ? this.#renderRemoval(removal) : nothing} ${this.#renderAdding()}
    </div>`;
  }

  #describe({ step, place }: Removal): Phrase {
    return [texts['step.removed'], { number: place + 1, name: this.#nameOf(step) }];
  }

  #renderRemoval(removal: Removal): TemplateResult {
    const { localize } = this;
    const hasRoom = this.steps.length < MAX_STEPS;
    return html`<div class="row notice">
      <p>${localize.text(...this.#describe(removal))}</p>
      <button
        class="button undo"
        aria-disabled=${!hasRoom}
        @click=${() => hasRoom && this.#putBack()}
      >
        ${localize.text(texts['step.putBack'])}
      </button>
    </div>`;
  }

  #nameOf({ game, attributes }: Step): string {
    const preset = game && presetOf(game, attributes);
    if (preset) return this.localize.text(...preset.name);
    return this.localize.text(game ? CATALOG[game].title : texts['step.textOnly']);
  }

  #renderStep(step: Step, place: number): TemplateResult {
    const { localize, steps } = this;
    const isOpen = place === this.opened;
    const fault = this.fault?.step === place ? this.fault : undefined;
    const form = () =>
      renderStepForm({
        step,
        localize,
        problemOf: (name) => (name === fault?.name ? fault.message : undefined),
        onChange: (changed) => this.onChange(replaced(this.steps, place, changed), place),
      });
    return html`<li class=${fault ? 'faulty' : ''} .style=${step.game ? toneOf(step.game) : ''}>
      <div class="head">
        <button
          class="name"
          aria-expanded=${isOpen}
          @click=${() => this.onChange(steps, isOpen ? undefined : place)}
        >
          ${step.game ? emblem(step.game) : textEmblem}
          <span>
            ${localize.text(texts['step.name'], { number: place + 1, name: this.#nameOf(step) })}
            <small dir="auto">${withArithmeticLeftToRight(step.text?.slice(0, 120) ?? '')}</small>
          </span>
        </button>
        <div class="tools">
          ${this.#renderTool('up', place, place > 0, () => this.#move(place, place - 1, 'up'))}
          ${this.#renderTool('down', place, place < steps.length - 1, () =>
            this.#move(place, place + 1, 'down'),
          )}
          ${this.#renderTool('copy', place, steps.length < MAX_STEPS, () => this.#copy(place))}
          ${this.#renderTool('remove', place, true, () => this.#remove(place))}
        </div>
      </div>
      ${fault && !(isOpen && fault.name) ? html`<p class="problem">${fault.message}</p>` : nothing}
      ${isOpen ? keyed(this.#report, html`<div class="stack body">${form()}</div>`) : nothing}
    </li>`;
  }

  #renderTool(action: Action, place: number, isOn: boolean, act: () => void): TemplateResult {
    const label = this.localize.text(texts[`step.${action}`], { number: place + 1 });
    return html`<button
      class=${action}
      aria-label=${label}
      title=${label}
      aria-disabled=${!isOn}
      @click=${() => isOn && act()}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[action]} /></svg>
    </button>`;
  }

  #renderAdding(): TemplateResult {
    const { localize } = this;
    if (this.steps.length >= MAX_STEPS)
      return html`<p class="help">${localize.text(texts['step.most'], { max: MAX_STEPS })}</p>`;
    const button = (game: Tag | undefined, name: Text) =>
      html`<button
        class="button"
        .style=${game ? toneOf(game) : ''}
        @click=${() => this.#add(game)}
      >
        ${game ? emblem(game) : textEmblem}${localize.text(name)}
      </button>`;
    return html`<h3 id="adding-heading">${localize.text(texts['step.add'])}</h3>
      <div class="row adding" role="group" aria-labelledby="adding-heading">
        ${GALLERY_ORDER.map((tag) => button(tag, CATALOG[tag].title))}
        ${button(undefined, texts['step.textOnly'])}
      </div>`;
  }

  #add(game: Tag | undefined): void {
    const place = this.steps.length;
    const step = game ? { game, attributes: startingAttributes(game) } : { attributes: {} };
    this.#report = [texts['step.added'], { number: place + 1 }];
    void this.#apply(
      [...this.steps, step],
      place,
      game ? nth(place, '.name') : `#${STEP_PREFIX}-text`,
    );
  }

  #move(from: number, to: number, action: Action): void {
    const { opened } = this;
    const stillOpen = opened === from ? to : opened === to ? from : opened;
    this.#report = [texts['step.moved'], { number: to + 1 }];
    void this.#apply(moved(this.steps, from, to), stillOpen, nth(to, `.${action}`));
  }

  #copy(place: number): void {
    const step = this.steps[place]!;
    this.#report = [texts['step.added'], { number: place + 2 }];
    void this.#apply(replaced(this.steps, place, step, step), place + 1, nth(place + 1, '.name'));
  }

  #remove(place: number): void {
    const removal = { step: this.steps[place]!, place };
    this.#removals.push(removal);
    this.#hasJustRemoved = true;
    this.#report = this.#describe(removal);
    void this.#apply(replaced(this.steps, place), undefined, '.undo');
  }

  #putBack(): void {
    const removal = this.#removals.pop()!;
    const place = Math.min(removal.place, this.steps.length);
    const steps = moved([...this.steps, removal.step], this.steps.length, place);
    this.#report = [texts['step.added'], { number: place + 1 }];
    void this.#apply(steps, undefined, this.#removals.length ? '.undo' : nth(place, '.name'));
  }

  /** The buttons stay where they are while the steps move, so the focus has to follow the step. */
  async #apply(steps: Step[], opened: number | undefined, focus: string): Promise<void> {
    Object.assign(this, { steps, opened }).onChange(steps, opened);
    await this.updateComplete;
    this.querySelector<HTMLElement>(focus)?.focus();
  }
}

const nth = (place: number, selector: string) =>
  `.lesson-steps > :nth-child(${place + 1}) > .head ${selector}`;

customElements.define('lesson-editor', LessonEditor);
