import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../kernel/data.js';
import type { Localize } from '../kernel/localize.js';
import { common } from '../kernel/messages.js';
import { button, ICON_CLOSE } from './buttons.js';

/** A game's card, which the player can put aside to see what is under it, and bring back. */
export class Cards {
  readonly #redraw: () => void;
  /** The heading of the card that the game has asked for in this render. */
  #heading: string | undefined;
  /** The heading of the card that was put aside. Another card is shown as usual. */
  #aside: string | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** A card with a `name` is announced by that and its score, and is not read out whole. */
  render(localize: Localize, heading: string, content: unknown, name?: string): TemplateResult {
    this.#heading = heading;
    const putAside = () => this.#setAside(heading);
    return html`<div
      class="card"
      part="card"
      tabindex="-1"
      role=${name ? 'group' : nothing}
      aria-label=${name ?? nothing}
      aria-describedby="score"
      ?hidden=${heading === this.#aside}
    >
      <strong part="card-title">${heading}</strong>${content}
      ${button(localize.text(common.hideCard), putAside, { name: 'close', classes: 'aside', path: ICON_CLOSE })}
    </div>`;
  }

  /** The button that brings a card back, if one is aside. Call it once, after the game's view. */
  renderRecall(localize: Localize): TemplateResult | typeof nothing {
    if (this.#heading !== this.#aside) this.#aside = undefined;
    this.#heading = undefined;
    const title = this.#aside;
    if (!title) return nothing;
    return html`<button
      part="button recall"
      class="recall"
      aria-label=${localize.text(common.showCard, { title })}
      @click=${() => this.#setAside(undefined)}
    >
      ${title}
    </button>`;
  }

  #setAside(heading: string | undefined): void {
    this.#aside = heading;
    this.#redraw();
  }
}

/** What an end card holds under the game's own words. `more` goes between score and buttons. */
export const renderEnding = (scoreLine: string, more: unknown, buttons: unknown): TemplateResult =>
  html`${scoreLine ? html`<p class="score" id="score">${scoreLine}</p>` : nothing}${more}
    <div class="row">${buttons}</div>`;

export const renderConfetti = (): TemplateResult =>
  html`<div class="confetti">
    ${range(8).map((i) => html`<i .style=${`--i:${i};--j:${(i * 5) % 8}`}></i>`)}
  </div>`;
