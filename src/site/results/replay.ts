import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { format } from '../../core/text.js';
import { CATALOG } from '../../games/catalog.js';
import { count, Part, valueOf } from '../view.js';
import type { Played } from './marking.js';
import { createStill, show, type Still } from './still.js';

/** A dialog that steps through one pupil's game. */
export class Replay extends Part {
  #name = '';
  #played: Played | undefined;
  #still: Still | undefined;
  #moveCount = 0;
  /** The game's own words for the move. Being inert, it cannot announce them itself. */
  #narration = '';

  async open(name: string, played: Played): Promise<void> {
    this.#name = name;
    this.#played = played;
    this.#still = createStill(played.tag);
    void this.#goTo(0);
    await this.updateComplete;
    this.querySelector('dialog')!.showModal();
    this.querySelector('input')!.focus();
  }

  protected override shouldUpdate(): boolean {
    return !!this.#played;
  }

  protected override render(): TemplateResult {
    const { tag, match, outcome } = this.#played!;
    const { moves, skipped } = match.saved;
    const at = this.#moveCount;
    const place = `Move ${skipped + at} of ${match.moveCount}`;
    const step = (label: string, to: number) =>
      html`<button
        class="button"
        aria-disabled=${to < 0 || to > moves.length}
        @click=${() => this.#goTo(to)}
      >
        ${label}
      </button>`;
    return html`<dialog class=${tag} aria-labelledby="replay-heading">
      <div class="stack">
        <header>
          <h2 id="replay-heading"><bdi>${this.#name}</bdi>: ${format([CATALOG[tag].title])}</h2>
          <button class="button" @click=${() => this.querySelector('dialog')!.close()}>
            Close
          </button>
        </header>
        <div class="transport">
          ${step('Back', at - 1)}
          <input
            type="range"
            aria-label="Move"
            aria-valuetext=${place}
            max=${moves.length}
            .value=${live(`${at}`)}
            @input=${(event: Event) => this.#goTo(Number(valueOf(event)))}
          />
          ${step('Next', at + 1)}
          <p role="status">
            ${place}${at === moves.length ? `. ${outcome}` : ''}
            <span class="unseen">${this.#narration}</span>
          </p>
        </div>
        ${
          skipped
            ? html`<p class="notice">
                This begins mid-game: the first ${count(skipped, 'move')} did not fit in the record.
              </p>`
            : nothing
        }
        <div class="still">${this.#still}</div>
      </div>
    </dialog>`;
  }

  async #goTo(moveCount: number): Promise<void> {
    const { match } = this.#played!;
    const still = this.#still!;
    if (moveCount < 0 || moveCount > match.saved.moves.length) return;
    this.#moveCount = moveCount;
    show(still, match, moveCount);
    this.requestUpdate();
    await still.ready;
    this.#narration = still.shadowRoot!.querySelector('[part~=status]')?.textContent ?? '';
    this.requestUpdate();
  }
}

customElements.define('game-replay', Replay);
