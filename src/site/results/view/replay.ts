import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tag } from '../../../games/catalog.js';
import type { GameElement } from '../../../kit/element/game-element.js';
import type { GameTypes } from '../../../kit/kernel/game.js';
import { Match } from '../../../kit/kernel/match.js';
import type { Text } from '../../../kit/kernel/text.js';
import { toneOf } from '../../emblems.js';
import { SiteElement, valueOf } from '../../view.js';
import type { Entry, Submission } from '../marking/markbook.js';
import { outcomeOf, type PlayedGame } from '../marking/marker.js';
import { texts } from '../messages.js';
import { labelOf, nameOf, scoreInWords, settingsInWords } from '../words.js';
import { renderExhibit } from './exhibit.js';

/** One game at one of its moves. */
interface Shown {
  match: Match<GameTypes>;
  element: GameElement<GameTypes>;
  /** How many of the record's moves have been made. */
  at: number;
}

/** A dialog with a pupil's tries at one assignment: what they made, and their games move by move. */
export class Replay extends SiteElement {
  #entry: Entry | undefined;
  #try: Submission | undefined;
  #games: PlayedGame[] = [];
  #game: PlayedGame | undefined;
  #shown: Shown | undefined;
  #isOpen = false;

  open(entry: Entry): void {
    this.#entry = entry;
    this.#isOpen = true;
    this.#chooseTry(entry.best);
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
    const tag = this.#game?.exhibit.game.tag as Tag | undefined;
    const onClose = () => {
      if (this.querySelector('dialog')!.open) return;
      this.#isOpen = false;
      this.#entry = this.#shown = undefined;
      this.requestUpdate();
    };
    return html`<dialog
      aria-labelledby="replay-heading"
      .style=${tag ? toneOf(tag) : ''}
      @close=${onClose}
    >
      ${this.#entry ? this.#renderEntry(this.#entry, this.#try!) : nothing}
    </dialog>`;
  }

  #renderEntry({ pupil, assignment, tries }: Entry, chosen: Submission): TemplateResult {
    const { localize } = this;
    const { played } = chosen;
    const [games, game] = [this.#games, this.#game];
    const summary = [
      ...(played.score === null ? [] : [scoreInWords(played, localize)]),
      played.outcome,
      localize.duration(played.timePlayed),
    ];
    const tryLabel = (own: Submission, i: number) =>
      localize.text(texts.tryNumbered, {
        number: i + 1,
        score: scoreInWords(own.played, localize),
      });
    return html`<div class="stack">
      <header>
        <h2 id="replay-heading">
          <bdi>${nameOf(pupil, localize)}</bdi> · <bdi>${labelOf(assignment, localize)}</bdi>
        </h2>
        <button class="button" @click=${this.close}>${localize.text(texts.close)}</button>
      </header>
      <p>
        <b>${summary.join(' · ')}</b> <span class="help">${settingsInWords(played, localize)}</span>
      </p>
      <div class="fields" ?hidden=${tries.length < 2 && games.length < 2}>
        <select
          aria-label=${localize.text(texts.tries)}
          ?hidden=${tries.length < 2}
          @change=${(event: Event) => this.#chooseTry(tries[+valueOf(event)]!)}
        >
          ${tries.map((own, i) => html`<option value=${i} .selected=${own === chosen}>${tryLabel(own, i)}</option>`)}
        </select>
        <select
          aria-label=${localize.text(texts.game)}
          ?hidden=${games.length < 2}
          @change=${(event: Event) => this.#chooseGame(games[+valueOf(event)])}
        >
          ${games.map((own, i) => html`<option value=${i} .selected=${live(own === game)}>${own.label}</option>`)}
        </select>
      </div>
      ${this.#renderWork()}
    </div>`;
  }

  /** What the pupil made matters more than the moves that made it, so then those are folded away. */
  #renderWork(): unknown {
    const { localize } = this;
    const exhibit = this.#game && renderExhibit(this.#game, localize);
    const moves = this.#shown && this.#renderGame(this.#shown);
    if (!exhibit || !moves)
      return exhibit ?? moves ?? html`<p>${localize.text(texts.noBoards)}</p>`;
    return html`${exhibit}
      <details>
        <summary>${localize.text(texts.stepThrough)}</summary>
        <div class="stack">${moves}</div>
      </details>`;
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

  #chooseTry(chosen: Submission): void {
    this.#try = chosen;
    this.#games = chosen.played.games();
    this.#chooseGame(this.#games[0]);
  }

  #chooseGame(game: PlayedGame | undefined): void {
    const match = game?.match;
    this.#game = game;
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
