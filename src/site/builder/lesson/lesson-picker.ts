import { html, nothing, type TemplateResult } from 'lit';
import { emblem, toneOf } from '../../emblems.js';
import { texts } from '../../messages.js';
import { agesOf, lessonOfReady, readyLessons } from '../../presets.js';
import { SiteElement } from '../../view.js';
import { localizeFor, usualTitleOf } from '../delivery/order.js';
import { draftOfLesson, newLesson, withText, type LessonDraft } from '../draft.js';
import {
  forgetLesson,
  isSameLesson,
  keptLessons,
  MAX_LESSONS,
  storeLesson,
  type KeptLesson,
} from '../library.js';
import { withCarried } from '../recent-drafts.js';

/** The ready-made lessons, and those that the author has worked on in this browser. */
export class LessonPicker extends SiteElement {
  static override properties = { draft: {} };

  declare draft: LessonDraft;
  declare onOpen: (draft: LessonDraft) => void;

  /** They are read when another lesson is opened, and not at each key press. */
  #others: KeptLesson[] = [];
  #listedBeside: LessonDraft | undefined;
  readonly #forgotten = new Set<KeptLesson>();

  protected override willUpdate(): void {
    const { draft } = this;
    if (this.#listedBeside && isSameLesson(this.#listedBeside, draft)) return;
    this.#listedBeside = draft;
    this.#others = keptLessons().filter((kept) => !isSameLesson(kept.draft, draft));
  }

  protected override render(): TemplateResult {
    const { localize, draft } = this;
    const pupils = localizeFor(draft, localize);
    const start = (fresh: LessonDraft) =>
      this.#open({
        ...fresh,
        attributes: withText(fresh.attributes, 'lang', draft.attributes.lang),
      });
    return html`<div class="stack">
      <h3 id="ready-heading">${localize.text(texts['lesson.ready'])}</h3>
      <div class="presets ready" role="group" aria-labelledby="ready-heading">
        ${readyLessons().map(({ tag, ready }) => {
          const title = pupils.text(ready.title);
          const { steps } = draftOfLesson(lessonOfReady(tag, ready, pupils));
          return html`<button
            class="tile"
            .style=${toneOf(tag)}
            @click=${() => start({ ...newLesson(steps), answers: { title } })}
          >
            ${emblem(tag)}
            <span>${localize.text(ready.title)} <small>${agesOf([ready], localize)}</small></span>
          </button>`;
        })}
        <button class="tile plain" @click=${() => start(newLesson([]))}>
          ${localize.text(texts['lesson.empty'])}
        </button>
      </div>
      ${this.#others.length ? this.#renderOthers() : nothing}
    </div>`;
  }

  #renderOthers(): TemplateResult {
    const { localize } = this;
    return html`<h3>${localize.text(texts['lesson.others'])}</h3>
      <ul class="row kept-lessons">
        ${this.#others.map((kept) => this.#renderKept(kept))}
      </ul>
      <p class="help">${localize.text(texts['lesson.othersHelp'], { max: MAX_LESSONS })}</p>`;
  }

  /** A lesson that is forgotten keeps its place for now, so that a slip can be undone. */
  #renderKept(kept: KeptLesson): TemplateResult {
    const { localize } = this;
    const { draft, changedAt } = kept;
    const title = draft.answers.title?.trim() || usualTitleOf(draft, localize);
    const date = new Date(changedAt).toLocaleString(localize.formats, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const isForgotten = this.#forgotten.has(kept);
    const action = localize.text(texts[isForgotten ? 'lesson.restore' : 'lesson.forget']);
    const toggle = () => {
      if (isForgotten) storeLesson(kept);
      else forgetLesson(draft);
      this.#forgotten[isForgotten ? 'delete' : 'add'](kept);
      this.requestUpdate();
    };
    return html`<li>
      <button class="name" ?disabled=${isForgotten} @click=${() => this.#open(draft)}>
        <bdi>${title}</bdi> <small>${date}</small>
      </button>
      <button class="forget" aria-label="${action}: ${title}" @click=${toggle}>${action}</button>
    </li>`;
  }

  #open(draft: LessonDraft): void {
    this.onOpen(withCarried(draft, this.draft));
  }
}

customElements.define('lesson-picker', LessonPicker);
