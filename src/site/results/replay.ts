import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tag } from '../../games/catalog.js';
import type { GameElement } from '../../kit/element/game-element.js';
import type { GameTypes } from '../../kit/kernel/game.js';
import { Match } from '../../kit/kernel/match.js';
import type { Text } from '../../kit/kernel/text.js';
import { toneOf } from '../tone.js';
import { SiteElement, valueOf } from '../view.js';
import { outcomeOf, type Played } from './marker.js';
import { texts } from './messages.js';

type Games = ReturnType<Played['games']>;

/** One game at one of its moves. */
interface Shown {
  match: Match<GameTypes>;
  element: GameElement<GameTypes>;
  /** How many of the record's moves have been made. */
  at: number;
}

/** A dialog that steps through a pupil's game, or the games of a lesson. */
export class Replay extends SiteElement {
  #name = '';
  #games: Games = [];
  #shown: Shown | undefined;
  #isOpen = false;

  open(name: string, games: Games): void {
    this.#name = name;
    this.#games = games;
    this.#isOpen = true;
    this.#choose(0);
  }

  /** A modal dialog that is merely hidden would go on blocking the whole page. */
  close(): void {
    this.#isOpen = false;
    this.querySelector('dialog')?.close();
  }

  protected override updated(): void {
    const dialog = this.querySelector('dialog')!;
    if (!this.#isOpen || dialog.open) return;
    dialog.showModal();
    this.querySelector('input')?.focus();
  }

  protected override render(): TemplateResult {
    const { localize } = this;
    const shown = this.#shown;
    const games = this.#games;
    const onClose = () => {
      if (this.querySelector('dialog')!.open) return;
      this.#isOpen = false;
      this.#shown = undefined;
      this.requestUpdate();
    };
    return html`<dialog
      aria-labelledby="replay-heading"
      .style=${shown ? toneOf(shown.match.game.tag as Tag) : ''}
      @close=${onClose}
    >
      <div class="stack">
        <header>
          <h2 id="replay-heading">
            <bdi>${this.#name}</bdi>${games.length === 1 ? ` · ${games[0]!.label}` : nothing}
          </h2>
          <button class="button" @click=${this.close}>${localize.text(texts.close)}</button>
        </header>
        <select
          aria-label=${localize.text(texts.game)}
          ?hidden=${games.length < 2}
          @change=${(event: Event) => this.#choose(+valueOf(event))}
        >
          ${games.map(({ label, match }, i) => html`<option value=${i} .selected=${match === shown?.match}>${label}</option>`)}
        </select>
        ${shown ? this.#renderGame(shown) : html`<p>${localize.text(texts.noBoards)}</p>`}
      </div>
    </dialog>`;
  }

  #renderGame({ match, element, at }: Shown): TemplateResult {
    const { localize } = this;
    const { moves, skipped } = match.saved;
    const place = localize.text(texts.moveOf, { number: skipped + at, count: match.moveCount });
    const step = (label: Text, to: number) =>
      html`<button
        class="button"
        aria-disabled=${to < 0 || to > moves.length}
        @click=${() => this.#goTo(to)}
      >
        ${localize.text(label)}
      </button>`;
    return html`<div class="transport">
        ${step(texts.back, at - 1)}
        <input
          type="range"
          aria-label=${localize.text(texts.move)}
          aria-valuetext=${place}
          max=${moves.length}
          .value=${live(`${at}`)}
          @input=${(event: Event) => this.#goTo(+valueOf(event))}
        />
        ${step(texts.next, at + 1)}
        <p role="status">${place}${at === moves.length ? `. ${outcomeOf(match, localize)}` : ''}</p>
      </div>
      ${skipped ? html`<p class="notice">${localize.text(texts.midGame, { count: skipped })}</p>` : nothing}
      <div class="still">${element}</div>`;
  }

  #choose(index: number): void {
    const match = this.#games[index]?.match;
    const create = (tag: string) =>
      Object.assign(document.createElement(tag) as Shown['element'], { readonly: true });
    this.#shown = match && { match, element: create(match.game.tag), at: 0 };
    this.#goTo(0);
    this.requestUpdate();
  }

  #goTo(at: number): void {
    const shown = this.#shown;
    if (!shown || at < 0 || at > shown.match.saved.moves.length) return;
    const { game, saved } = shown.match;
    shown.at = at;
    shown.element.load(new Match(game, { ...saved, moves: saved.moves.slice(0, at) }).save());
    this.requestUpdate();
  }
}

customElements.define('game-replay', Replay);
