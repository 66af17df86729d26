import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG, GALLERY_ORDER, type Tag } from '../../games/catalog.js';
import { offerBuilderFile } from '../assets.js';
import { builderLink } from '../builder/draft.js';
import { emblem, LESSON_TONE, lessonEmblem, toneOf } from '../emblems.js';
import { liveGame, liveLesson } from '../live-game.js';
import { texts } from '../messages.js';
import {
  agesOf,
  featuredPresets,
  lessonOfReady,
  readyLessons,
  sampleLesson,
  withPreset,
} from '../presets.js';
import { View } from '../view.js';

/** Every game, ready to play, and then what a teacher can make of them. */
export class Gallery extends View {
  readonly #editions = new Map<Tag, number>();

  protected override render(): TemplateResult {
    const { localize } = this;
    const today = new Date().toLocaleDateString(localize.formats, { dateStyle: 'full' });
    return html`<div class="lede">
        <p class="kicker">${today}</p>
        <h1 tabindex="-1">${localize.text(texts['gallery.heading'])}</h1>
        <p>${localize.text(texts['gallery.lede'])}</p>
      </div>
      <ul class="contents" aria-label=${localize.text(texts['gallery.contents'])}>
        ${GALLERY_ORDER.map(
          (tag) =>
            html`<li .style=${toneOf(tag)}>
              <button @click=${() => this.#goTo(`#about-${tag}`, '.table > *')}>
                ${emblem(tag)}${localize.text(CATALOG[tag].title)}
              </button>
            </li>`,
        )}
        <li .style=${LESSON_TONE}>
          <button @click=${() => this.#goTo('#for-class', 'h2')}>
            ${lessonEmblem}${localize.text(texts['gallery.forClass'])}
          </button>
        </li>
      </ul>
      <div class="features">
        ${GALLERY_ORDER.map((tag) => this.#renderGame(tag))} ${this.#renderPresets()}
        ${this.#renderLesson()}
      </div>
      ${offerBuilderFile(localize)}`;
  }

  #renderGame(tag: Tag): TemplateResult {
    const { localize } = this;
    const { title, texts: own, editions } = CATALOG[tag];
    const game = localize.text(title);
    const chosen = this.#editions.get(tag) ?? 0;
    const attributes = editions[chosen]?.attributes ?? CATALOG[tag].recommended ?? {};
    const choose = (edition: number) => {
      this.#editions.set(tag, edition);
      this.requestUpdate();
    };
    // Each edition keeps its own progress, so trying another loses nothing.
    const kept = { ...attributes, 'storage-key': `gallery-${chosen}` };
    return html`<article class="feature" id="about-${tag}" .style=${toneOf(tag)}>
      <header>
        <p class="kicker">${localize.text(own.subject)}</p>
        <h2>${game}</h2>
        <p class="summary">${localize.text(own.summary)}</p>
        <div
          class="editions"
          role="group"
          aria-label=${localize.text(texts['gallery.editions'], { game })}
        >
          ${editions.map(
            ({ name }, i) =>
              html`<button aria-pressed=${i === chosen} @click=${() => choose(i)}>
                ${localize.text(name)}
              </button>`,
          )}
        </div>
      </header>
      <div class="table">${liveGame({ tag, attributes: kept })}</div>
      <div class="take stack">
        <p><b>${localize.text(texts['gallery.inClass'])}</b> ${localize.text(own.inClass)}</p>
        <a class="button" href=${builderLink({ tag, attributes })}>
          ${localize.text(texts['gallery.add'], { game })}
        </a>
      </div>
    </article>`;
  }

  #renderPresets(): TemplateResult {
    const { localize } = this;
    return html`<div class="for-class" id="for-class" .style=${LESSON_TONE}>
      <h2 tabindex="-1">${localize.text(texts['gallery.presets'])}</h2>
      <p class="summary">${localize.text(texts['gallery.aboutPresets'])}</p>
      <ul>
        ${featuredPresets().map(
          ({ tag, preset }) =>
            html`<li .style=${toneOf(tag)}>
              <a class="tile" href=${builderLink({ tag, attributes: withPreset(tag, preset) })}>
                ${emblem(tag)}
                <span>
                  ${localize.text(...preset.name)} <small>${agesOf([preset], localize)}</small>
                </span>
                <small class="aim">${localize.text(...preset.aim)}</small>
              </a>
            </li>`,
        )}
      </ul>
      <h3>${localize.text(texts['gallery.lessons'])}</h3>
      <ul>
        ${readyLessons().map(
          ({ tag, ready }) =>
            html`<li .style=${toneOf(tag)}>
              <a class="tile" href=${builderLink({ lesson: lessonOfReady(tag, ready, localize) })}>
                ${emblem(tag)}
                <span
                  >${localize.text(ready.title)} <small>${agesOf([ready], localize)}</small></span
                >
              </a>
            </li>`,
        )}
      </ul>
    </div>`;
  }

  #renderLesson(): unknown {
    const { localize } = this;
    const lesson = sampleLesson(localize);
    if (!lesson.steps.length) return nothing;
    return html`<article class="feature" .style=${LESSON_TONE}>
      <header>
        <p class="kicker">${localize.text(texts['lesson.hint'])}</p>
        <h2>${localize.text(texts['lesson.name'])}</h2>
        <p class="summary">${localize.text(texts['gallery.aboutLesson'])}</p>
      </header>
      <div class="table">${liveLesson(lesson, { 'storage-key': 'gallery' })}</div>
      <div class="take stack">
        <a class="button" href=${builderLink({ lesson })}>
          ${localize.text(texts['gallery.editLesson'])}
        </a>
      </div>
    </article>`;
  }

  #goTo(section: string, focus: string): void {
    const found = this.querySelector(section)!;
    found.scrollIntoView();
    found.querySelector<HTMLElement>(focus)!.focus({ preventScroll: true });
  }
}
