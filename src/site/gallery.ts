import { html, type TemplateResult } from 'lit';
import { format } from '../core/text.js';
import { CATALOG, GALLERY_ORDER, type Tag } from '../games/catalog.js';
import { blankDraft, writeDraft } from './builder/draft.js';
import { emblem } from './emblems.js';
import { liveGame } from './live-game.js';
import { View } from './view.js';

/** All five games, ready to play. */
export class Gallery extends View {
  readonly #editions = new Map<Tag, number>();

  protected override render(): TemplateResult {
    const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'full' });
    return html`<div class="lede">
        <p class="kicker">${today}</p>
        <h1 tabindex="-1">Five small games, for any page</h1>
        <p>Play them here. Put any of them in your course, blog or site, with no code.</p>
      </div>
      <ul class="shelf" aria-label="Go to a game">
        ${GALLERY_ORDER.map(
          (tag) =>
            html`<li class=${tag}>
              <button @click=${() => this.#goTo(tag)}>
                ${emblem(tag)}${format([CATALOG[tag].title])}
              </button>
            </li>`,
        )}
      </ul>
      <div class="features">${GALLERY_ORDER.map((tag) => this.#renderFeature(tag))}</div>`;
  }

  #renderFeature(tag: Tag): TemplateResult {
    const { texts, editions } = CATALOG[tag];
    const [title, summary, subject, inClass] = [
      CATALOG[tag].title,
      texts.summary,
      texts.subject,
      texts.inClass,
    ].map((text) => format([text]));
    const chosen = this.#editions.get(tag) ?? 0;
    const { attributes } = editions[chosen]!;
    const choose = (edition: number) => {
      this.#editions.set(tag, edition);
      this.requestUpdate();
    };
    // Each edition keeps its own progress, so trying another loses nothing.
    const kept = { ...attributes, 'storage-key': `gallery-${chosen}` };
    return html`<article class="feature ${tag}">
      <header>
        <p class="kicker">${subject}</p>
        <h2>${title}</h2>
        <p class="summary">${summary}</p>
        <div class="editions" role="group" aria-label="Ways to play ${title}">
          ${editions.map(
            ({ name }, i) =>
              html`<button aria-pressed=${i === chosen} @click=${() => choose(i)}>
                ${format([name])}
              </button>`,
          )}
        </div>
      </header>
      <div class="table">${liveGame({ tag, attributes: kept })}</div>
      <div class="take stack">
        <p><b>In class.</b> ${inClass}</p>
        <a class="button" href="#build?${writeDraft({ ...blankDraft(tag), attributes })}">
          Add ${title} to your course or site
        </a>
      </div>
    </article>`;
  }

  #goTo(tag: Tag): void {
    this.querySelector(`.feature.${tag}`)!.scrollIntoView();
    this.querySelector(tag)!.focus();
  }
}
