import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { ConfirmOptions, Cost } from '../element/kit.js';
import type { Localize } from '../kernel/localize.js';
import { common } from '../kernel/messages.js';
import type { Text } from '../kernel/text.js';
import { button, ICON_CLOSE } from './buttons.js';
import { releaseFocus } from './focus.js';

export interface Sheet {
  title: Text;
  content: (localize: Localize) => unknown;
}

interface SheetOptions {
  hasWorkToLose(): boolean;
  isKept(): boolean;
  isStreakAtStake(): boolean;
  onChange(): void;
}

/** The page that is laid over a game, if there is one: the rules, a question or a review. */
export class SheetController implements ReactiveController {
  shown: Sheet | undefined;
  readonly #host: LitElement;
  readonly #options: SheetOptions;
  #opener: Element | null | undefined;

  constructor(host: LitElement, options: SheetOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOpen(): boolean {
    return !!this.shown;
  }

  /** Where the focus should go back to, in the update after a sheet has closed. */
  get returnTo(): Element | null | undefined {
    return this.shown ? undefined : this.#opener;
  }

  hostUpdated(): void {
    if (!this.shown) this.#opener = undefined;
  }

  open(title: Text, content: (localize: Localize) => unknown): void {
    this.#opener ??= this.#host.shadowRoot!.activeElement;
    this.shown = { title, content };
    this.#options.onChange();
  }

  readonly close = (): void => {
    this.shown = undefined;
    this.#options.onChange();
  };

  confirm(
    title: Text,
    act: () => unknown,
    cost?: Cost,
    { keepsWork, leaves, endsStreak }: ConfirmOptions = {},
  ): void {
    const game = this.#options;
    const costs = [
      game.hasWorkToLose() && !keepsWork && !(leaves && game.isKept()) && common.discard,
      cost,
      endsStreak && game.isStreakAtStake() && common.endsStreak,
    ].filter((text) => !!text);
    const agree = () => {
      // The keys go on to the game, for another Space or Enter would discard that one too.
      this.#opener = undefined;
      releaseFocus(this.#host.shadowRoot!);
      this.close();
      act();
    };
    if (!costs.length) return agree();
    this.open(title, (localize) => renderQuestion(localize, title, costs, agree, this.close));
  }
}

/** It is no modal `<dialog>`, which would take over the page round the game. */
export const renderSheet = (
  localize: Localize,
  { title, content }: Sheet,
  close: () => void,
): TemplateResult =>
  html`<div class="scrim">
    <div
      class="sheet"
      part="sheet"
      role="dialog"
      tabindex="0"
      aria-label=${localize.text(title)}
      aria-describedby="question"
    >
      <div class="toolbar">
        <strong>${localize.text(title)}</strong>
        ${button(localize.text(common.close), close, { name: 'close', path: ICON_CLOSE })}
      </div>
      ${content(localize)}
    </div>
  </div>`;

const renderQuestion = (
  localize: Localize,
  action: Text,
  costs: readonly Cost[],
  agree: () => void,
  refuse: () => void,
): TemplateResult =>
  html`<p id="question">
      ${costs.map((cost) => (typeof cost === 'function' ? cost(localize) : localize.text(cost))).join(' ')}
    </p>
    <div class="row">
      ${button(localize.text(common.keepPlaying), refuse, { name: 'cancel', classes: 'next' })}
      ${button(localize.text(action), agree, { name: 'confirm', classes: 'primary' })}
    </div>`;

/** `rules` has one line for each point. */
export const renderRules = (rules: string, more: readonly string[] = []): TemplateResult =>
  html`<ul>
    ${[...rules.split('\n'), ...more].map((rule) => html`<li>${rule}</li>`)}
  </ul>`;
