import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { CATALOG, GALLERY_ORDER } from '../../games/catalog.js';
import type { Attributes } from '../../kit/kernel/definition.js';
import type { Text } from '../../kit/kernel/text.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { offerBuilderFile } from '../assets.js';
import { emblem, LESSON_TONE, lessonEmblem, toneOf } from '../emblems.js';
import { fetchLanguage, hasArrived } from '../language.js';
import { texts } from '../messages.js';
import { Task, type TaskState } from '../task.js';
import { View } from '../view.js';
import { renderDelivery } from './delivery/delivery.js';
import { AS_NEW, newLesson, newLessonFrom, readDraft, writeDraft, type Draft } from './draft.js';
import { findingFault, inTeachersWords, type Fault } from './faults.js';
import { renderProblem } from './form/fields.js';
import { formFieldsOf } from './form/game-options.js';
import { REVISION_ID, revisionOf } from './lesson/revision.js';
import { STEP_PREFIX } from './lesson/step-form.js';
import { findLesson, keepLesson, noteHandedOut } from './library.js';
import { inPlaceOf } from './own-options.js';
import { Preview } from './preview.js';
import { lastDraft, recallDraft, rememberDraft, switchTo, withCarried } from './recent-drafts.js';
import { FIELD_PREFIX, renderSetUp, type Editing } from './set-up.js';

import './lesson/lesson-picker.js';
import './preset-picker.js';

/** From a game or a lesson to the thing that puts it in a course, on a site or on paper. */
export class Builder extends View {
  readonly #check = new Task<Fault | undefined>(this);
  readonly #preview = new Preview(this);
  #draft = lastDraft();
  /** The step of a lesson that is being edited. */
  #opened: number | undefined = 0;
  /** Counts the drafts that came from outside, each of which begins with a fresh form. */
  #arrivals = 0;
  /** Whether the builder was opened at an address that it could not read. */
  #isAddressBad = false;
  /** The draft's language, if the last try to fetch it failed. */
  #missingLanguage: string | undefined;

  override open(query: URLSearchParams): void {
    const draft = readDraft(query);
    const isNew = draft && writeDraft(draft) !== writeDraft(this.#draft);
    if (draft && query.has(AS_NEW)) this.#replace(this.#startFrom(draft));
    else if (isNew) this.#replace(this.#receive(draft));
    else this.#show(this.#draft);
    this.#isAddressBad = !draft && query.has('game');
  }

  /** A link from the gallery or Class results, which must cost the author nothing that they had. */
  #startFrom(draft: Draft): Draft {
    const former = recallDraft(draft.tag);
    if (draft.tag === LESSON_TAG) return withCarried(newLessonFrom(draft), this.#draft);
    if (former) inPlaceOf(draft.tag, former.attributes, draft.attributes);
    return withCarried(draft, this.#draft);
  }

  /** A bookmark, or a colleague's link. Its lesson may be one that pupils have. */
  #receive(draft: Draft): Draft {
    if (draft.tag !== LESSON_TAG) return draft;
    if (!draft.steps.length) return { id: newLesson([]).id, ...draft };
    if (!findLesson(draft)) noteHandedOut(draft);
    return draft;
  }

  /** A title that is written into a file or a snippet needs the pupils' language to be here. */
  protected override willUpdate(): void {
    const { lang = '' } = this.#draft.attributes;
    if (lang === this.#missingLanguage) return;
    void fetchLanguage(lang)?.then(() => {
      this.#missingLanguage = hasArrived(lang) ? undefined : lang;
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    const { localize } = this;
    const draft = this.#draft;
    const check = this.#runCheck();
    const fault = check.is === 'done' ? check.result : undefined;
    const isSound = check.is === 'done' && !fault;
    const soundness = isSound ? 'sound' : fault ? 'faulty' : 'checking';

    const editing: Editing = {
      draft,
      localize,
      isSound: isSound && !this.#preview.error,
      revision: draft.tag === LESSON_TAG ? revisionOf(draft) : 'none',
      fault: fault && { ...fault, message: this.#explain(fault) },
      opened: this.#opened,
      onChange: (changed) => this.#change(changed),
      onHandOut: () => this.#handOut(),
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
          ${this.#renderStartingPoints()}
        </div>
        <div class="step stack">
          ${heading(2, 'options', setUp)}
          ${keyed(`${draft.tag} ${draft.tag === LESSON_TAG || this.#arrivals}`, renderSetUp(editing))}
        </div>
        <div class="step stack preview">
          <h2>${localize.text(texts['build.try'])}</h2>
          ${this.#preview.render(draft, soundness, this.#opened, localize)}
        </div>
        <div class="step stack">
          ${heading(3, 'where', texts['build.where'])}
          ${renderDelivery(editing, this.#renderObstacle(editing, isSound))}
        </div>
      </div>
      ${offerBuilderFile(localize)}`;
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
          @change=${() => this.#show(switchTo(tag, this.#draft))}
        />
        ${tag === LESSON_TAG ? lessonEmblem : emblem(tag)}
        <span>${localize.text(name)} <small>${localize.text(hint)}</small></span>
      </label>`;
    return html`<fieldset class="games" aria-labelledby="game-heading">
      ${GALLERY_ORDER.map((tag) => tile(tag, CATALOG[tag].title, CATALOG[tag].texts.subject))}
      ${tile(LESSON_TAG, texts['lesson.name'], texts['lesson.hint'])}
    </fieldset>`;
  }

  #renderStartingPoints(): unknown {
    const draft = this.#draft;
    if (draft.tag === LESSON_TAG)
      return html`<lesson-picker
        .draft=${draft}
        .onOpen=${(other: Draft) => this.#replace(other)}
      ></lesson-picker>`;
    return keyed(
      this.#arrivals,
      html`<preset-picker
        .tag=${draft.tag}
        .given=${draft.attributes}
        .onChange=${(attributes: Attributes) => this.#change({ ...draft, attributes })}
      ></preset-picker>`,
    );
  }

  /** What stands in for the products while none can be made. */
  #renderObstacle(
    { draft, fault, revision }: Editing,
    isChecked: boolean,
  ): TemplateResult | undefined {
    const { localize } = this;
    const { lang = '' } = draft.attributes;
    const pointer = (kind: string, text: Text, go: () => unknown) =>
      html`<div class="${kind} row">
        ${localize.text(text)}
        <button class="button" @click=${go}>${localize.text(texts['build.showMe'])}</button>
      </div>`;
    if (fault && (fault.name || fault.step !== undefined))
      return pointer('problem', texts['build.correctFirst'], () => this.#goTo(fault));
    const noLanguage = lang === this.#missingLanguage && localize.text(texts['nav.noLanguage']);
    const error = fault?.message || noLanguage || this.#preview.error;
    if (error) return html`<p class="problem">${error}</p>`;
    if (!isChecked || !hasArrived(lang))
      return html`<p class="notice">${localize.text(texts['build.checking'])}</p>`;
    if (revision !== 'undecided') return undefined;
    return pointer('notice', texts['revision.first'], () =>
      document.getElementById(REVISION_ID)!.focus(),
    );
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
    this.#preview.clear();
    this.#opened = undefined;
    this.#show(draft);
  }

  #handOut(): void {
    if (this.#draft.tag === LESSON_TAG) noteHandedOut(this.#draft);
    this.requestUpdate();
  }

  /** A lesson joins the library once it is worked on, and not when it is only looked at. */
  #change(draft: Draft): void {
    if (draft.tag === LESSON_TAG && draft.steps.length) keepLesson(draft);
    this.#show(draft);
  }

  #show(draft: Draft): void {
    this.#missingLanguage = undefined;
    this.#isAddressBad = false;
    this.#draft = draft;
    rememberDraft(draft);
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
