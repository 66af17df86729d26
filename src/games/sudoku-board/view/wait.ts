import { html, type TemplateResult } from 'lit';
import type { Localize } from '../../../kit/index.js';
import { messages } from '../messages.js';

/** Most puzzles come sooner than this, and a notice would only flash. */
const NOTICEABLE_MS = 300;

/** Tells when a puzzle that is being dealt, checked or fetched has kept the player waiting. */
export class Wait {
  isLong = false;
  readonly #redraw: () => void;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  follow(isWaiting: boolean): void {
    if (isWaiting) {
      this.#timeout ??= setTimeout(() => {
        this.isLong = true;
        this.#redraw();
      }, NOTICEABLE_MS);
      return;
    }
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
    this.isLong = false;
  }
}

/** It lies over the grid. The status says the same to a screen reader. */
export const renderWait = (localize: Localize): TemplateResult =>
  html`<div class="wait" aria-hidden="true"><p>${localize.text(messages.preparing)}</p></div>`;
