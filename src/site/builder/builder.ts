import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { CATALOG, GALLERY_ORDER } from '../../games/catalog.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import type { Text } from '../../kit/kernel/text.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { offerBuilderFile } from '../assets.js';
import { emblem, LESSON_TONE, lessonEmblem, toneOf } from '../emblems.js';
import { liveGame, liveLesson } from '../live-game.js';
import { texts } from '../messages.js';
import { Task, type TaskState } from '../task.js';
import { View } from '../view.js';
import { renderDelivery } from './delivery/delivery.js';
import { lessonOf, readDraft, withText, writeDraft, type Draft } from './draft.js';
import { findingFault, inTeachersWords, type Fault } from './faults.js';
import { renderProblem } from './form/fields.js';
import { formFieldsOf } from './form/game-options.js';
import { STEP_PREFIX } from './lesson/step-form.js';
import { keepLesson } from './library.js';
import { lastDraft, rememberDraft, switchTo } from './recent-drafts.js';
import { FIELD_PREFIX, renderSetUp, type Editing } from './set-up.js';

import './preset-picker.js';

/** From a game or a lesson to the thing that puts it in a course, on a site or on paper. */
export class Builder extends View {
  readonly #check = new Task<Fault | undefined>(this);
  #draft = lastDraft();
  /** What the preview goes on showing while a change is checked. */
  #lastSound: Draft | undefined;
  /** The step of a lesson that is being edited. */
  #opened: number | undefined = 0;
  /** Counts the drafts that came from outside, each of which begins with a fresh form. */
  #arrivals = 0;
  /** Whether the builder was opened at an address that it could not read. */
  #isAddressBad = false;
  /** The lesson and the step that the preview was last turned to. */
  #previewed: unknown[] = [];

  override open(query: URLSearchParams): void {
    const draft = readDraft(query);
    const isNew = draft && writeDraft(draft) !== writeDraft(this.#draft);
    if (isNew) this.#replace(draft);
    else this.#change(this.#draft);
    this.#isAddressBad = !draft && query.has('game');
  }

  protected override render(): TemplateResult {
    const { localize } = this;
    const draft = this.#draft;
    const check = this.#runCheck();
    const fault = check.is === 'done' ? check.result : undefined;
    const isSound = check.is === 'done' && !fault;
    if (isSound) this.#lastSound = draft;

    const editing: Editing = {
      draft,
      localize,
      isSound,
      fault: fault && { ...fault, message: this.#explain(fault) },
      opened: this.#opened,
      onChange: (changed) => this.#change(changed),
      onOpenStep: (opened) => (this.#opened = opened),
      onReplace: (other) => this.#replace(other),
    };
    const heading = (number: number, id: string, text: Text) =>
      html`<h2 id="${id}-heading"><b>${localize.number(number)}</b> ${localize.text(text)}</h2>`;
    const setUp = draft.tag === LESSON_TAG ? texts['build.setUpLesson'] : texts['build.setUp'];
    return html`<div class="lede">
        <h1 tabindex="-1">${localize.text(texts['build.heading'])}</h1>
        <p>${localize.text(texts['build.lede'])}</p>
      </div>
      ${this.#isAddressBad ? renderProblem(localize.text(texts['build.badAddress'])) : nothing}
      <div class="builder" .style=${draft.tag === LESSON_TAG ? LESSON_TONE : toneOf(draft.tag)}>
        <div class="step stack">
          ${heading(1, 'game', texts['build.choose'])} ${this.#renderChoice()}
          ${keyed(this.#arrivals, this.#renderPresets())}
        </div>
        <div class="step stack">
          ${heading(2, 'options', setUp)}
          ${keyed(`${draft.tag} ${draft.tag === LESSON_TAG || this.#arrivals}`, renderSetUp(editing))}
        </div>
        <div class="step stack preview">
          <h2>${localize.text(texts['build.try'])}</h2>
          ${this.#renderPreview(fault)}
        </div>
        <div class="step stack">
          ${heading(3, 'where', texts['build.where'])}
          ${renderDelivery(editing, isSound ? undefined : this.#renderObstacle(fault))}
        </div>
      </div>
      ${offerBuilderFile(localize)}`;
  }

  /** The preview turns to the step that is being edited, and is otherwise the author's to play. */
  protected override updated(): void {
    const lesson = this.querySelector('game-lesson');
    const step = this.#opened;
    if (lesson === this.#previewed[0] && step === this.#previewed[1]) return;
    this.#previewed = [lesson, step];
    if (step !== undefined) void lesson?.ready.then(() => lesson.goTo(step));
  }

  #runCheck(): TaskState<Fault | undefined> {
    const draft = this.#draft;
    const { title, 'pass-mark': passMark } = draft.answers;
    const ofLesson = draft.tag === LESSON_TAG ? [draft.steps, passMark] : [];
    const inputs = [draft.tag, draft.attributes, title, ...ofLesson];
    return this.#check.run(inputs, () => findingFault(draft));
  }

  #explain({ error, step }: Fault): string {
    const draft = this.#draft;
    const tag = draft.tag === LESSON_TAG ? draft.steps[step ?? -1]?.game : draft.tag;
    return inTeachersWords(
      error,
      formFieldsOf(tag ?? GALLERY_ORDER[0]!, this.localize),
      this.localize,
    );
  }

  #renderChoice(): TemplateResult {
    const { localize } = this;
    const tile = (tag: Draft['tag'], name: Text, hint: Text) =>
      html`<label class="tile choice" .style=${tag === LESSON_TAG ? LESSON_TONE : toneOf(tag)}>
        <input
          type="radio"
          name="game"
          value=${tag}
          .checked=${live(tag === this.#draft.tag)}
          @change=${() => this.#change(switchTo(tag, this.#draft))}
        />
        ${tag === LESSON_TAG ? lessonEmblem : emblem(tag)}
        <span>${localize.text(name)} <small>${localize.text(hint)}</small></span>
      </label>`;
    return html`<fieldset class="games" aria-labelledby="game-heading">
      ${GALLERY_ORDER.map((tag) => tile(tag, CATALOG[tag].title, CATALOG[tag].texts.subject))}
      ${tile(LESSON_TAG, texts['lesson.name'], texts['lesson.hint'])}
    </fieldset>`;
  }

  #renderPresets(): unknown {
    const draft = this.#draft;
    if (draft.tag === LESSON_TAG) return nothing;
    return html`<preset-picker
      .tag=${draft.tag}
      .given=${draft.attributes}
      .onChange=${(attributes: Attributes) => this.#change({ ...draft, attributes })}
    ></preset-picker>`;
  }

  /** A game that is not the one asked for must never stand in for it. */
  #renderPreview(fault: Fault | undefined): unknown {
    const draft = this.#lastSound;
    if (fault || draft?.tag !== this.#draft.tag) {
      const reason = fault ? texts['build.noPreview'] : texts['build.checking'];
      return html`<p class="blank">${this.localize.text(reason)}</p>`;
    }
    // The author's tries must not be kept under the name that pupils will use.
    const attributes = withText(draft.attributes, 'storage-key', '');
    return draft.tag === LESSON_TAG
      ? liveLesson(lessonOf(draft), attributes)
      : liveGame({ tag: draft.tag, attributes });
  }

  /** What stands in for the products while none can be made. */
  #renderObstacle(fault: Fault | undefined): TemplateResult {
    const { localize } = this;
    if (!fault) return html`<p class="notice">${localize.text(texts['build.checking'])}</p>`;
    if (!fault.name && fault.step === undefined)
      return html`<p class="problem">${this.#explain(fault)}</p>`;
    return html`<div class="problem row">
      ${localize.text(texts['build.correctFirst'])}
      <button class="button" @click=${() => this.#goTo(fault)}>
        ${localize.text(texts['build.showMe'])}
      </button>
    </div>`;
  }

  async #goTo({ name = 'text', step }: Fault): Promise<void> {
    this.#opened = step ?? this.#opened;
    this.requestUpdate();
    await this.updateComplete;
    await this.querySelector<View>('lesson-editor')?.updateComplete;
    const prefix = step === undefined ? FIELD_PREFIX : STEP_PREFIX;
    const field = this.querySelector<HTMLElement>(`#${prefix}-${name}`);
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  #replace(draft: Draft): void {
    this.#arrivals++;
    this.#lastSound = undefined;
    this.#opened = undefined;
    this.#change(draft);
  }

  #change(draft: Draft): void {
    this.#isAddressBad = false;
    this.#draft = draft;
    rememberDraft(draft);
    if (draft.tag === LESSON_TAG && draft.steps.length) keepLesson(draft);
    this.requestUpdate();
    this.#writeAddress();
  }

  #writeAddress(): void {
    if (this.hidden) return;
    try {
      history.replaceState(history.state, '', `#build?${writeDraft(this.#draft)}`);
    } catch {
      // Safari and Firefox refuse for a while when the address changes too often.
      setTimeout(() => this.#writeAddress(), 1000);
    }
  }
}
