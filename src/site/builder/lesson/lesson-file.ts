import { html, nothing, type TemplateResult } from 'lit';
import { inSlices } from '../../../kit/element/slices.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { parseLesson, writeLesson } from '../../../lesson/file.js';
import { LESSON_PAGE_ATTRIBUTES } from '../../../runtime/tree.js';
import { checkingLesson } from '../../../tools/check-lesson.js';
import { download, fileStem, readText, takeFile } from '../../files.js';
import { texts } from '../../messages.js';
import { catching } from '../../task.js';
import { SiteElement } from '../../view.js';
import { draftOfLesson, lessonOf, withText, type LessonDraft } from '../draft.js';
import { renderProblem } from '../form/fields.js';
import { findLesson, keepLesson, noteHandedOut } from '../library.js';
import { causeOf } from '../own-deals.js';
import { withCarried } from '../recent-drafts.js';
import { branchOff, REVISION_ID, type Revision } from './revision.js';

const MAX_FILE_MEGABYTES = 1;

type Outcome =
  | { is: 'done' | 'refused'; report: Phrase }
  | { is: 'opened'; report: Phrase; former: LessonDraft };

/** A file does not say where progress is kept, so that stays as this browser last had it. */
function withKeptOptions(draft: LessonDraft): LessonDraft {
  const kept = findLesson(draft)?.draft.attributes;
  if (!kept) return draft;
  const attributes = LESSON_PAGE_ATTRIBUTES.reduce(
    (all, name) => withText(all, name, kept[name]),
    draft.attributes,
  );
  return { ...draft, attributes };
}

/** Saves the lesson as a file, opens one, and makes a new lesson from this one. */
export class LessonFileButtons extends SiteElement {
  static override properties = { draft: {}, isSound: {}, revision: {} };

  declare draft: LessonDraft;
  declare isSound: boolean;
  declare revision: Revision;
  declare onHandOut: () => void;
  declare onOpen: (draft: LessonDraft) => void;

  #outcome: Outcome | undefined;
  /** The draft that the outcome is about. Once the author changes it, the outcome is old news. */
  #about: LessonDraft | undefined;

  protected override render(): TemplateResult {
    const { localize } = this;
    const outcome = this.#about === this.draft ? this.#outcome : undefined;
    const report = outcome && localize.text(...outcome.report);
    return html`<div class="row">
        <button class="button" @click=${this.#save}>${localize.text(texts['lesson.save'])}</button>
        <label class="button choice">
          ${localize.text(texts['lesson.open'])} <input type="file" @change=${this.#open} />
        </label>
        <button class="button" ?hidden=${this.revision !== 'none'} @click=${this.#branch}>
          ${localize.text(texts['lesson.copy'])}
        </button>
        <p class="done" role="status">${outcome?.is === 'refused' ? '' : report}</p>
        ${
          outcome?.is === 'opened' && outcome.former.steps.length
            ? html`<button class="button" @click=${() => this.onOpen(outcome.former)}>
                ${localize.text(texts['lesson.goBack'])}
              </button>`
            : nothing
        }
      </div>
      ${outcome?.is === 'refused' ? renderProblem(report) : nothing}`;
  }

  readonly #save = () => {
    // A file that could not be opened again would be worse than none.
    if (!this.isSound) return this.#tell({ is: 'refused', report: [texts['lesson.notSaved']] });
    if (this.revision === 'undecided') return document.getElementById(REVISION_ID)!.focus();
    this.onHandOut();
    const file = `${fileStem(this.draft.answers.title, 'lesson')}.json`;
    download(file, writeLesson(lessonOf(this.draft)), 'application/json');
    this.#tell({ is: 'done', report: [texts['card.downloaded'], { file }] });
  };

  readonly #branch = () => {
    this.onOpen((this.draft = branchOff(this.draft)));
    this.#tell({ is: 'done', report: [texts['lesson.copied']] });
  };

  readonly #open = async (event: Event) => {
    const chosen = takeFile(event);
    if (!chosen) return;
    const file = chosen.name;
    const text = await readText(chosen, MAX_FILE_MEGABYTES);
    const lesson =
      text instanceof Error
        ? text
        : await inSlices(
            catching(() => checkingLesson(parseLesson(text))),
            () => this.isConnected,
          );
    if (!lesson) return;
    if (lesson instanceof Error) {
      const cause = causeOf(lesson);
      return this.#tell({ is: 'refused', report: [texts['file.refused'], { file, cause }] });
    }
    const former = this.draft;
    const opened = withCarried(withKeptOptions(draftOfLesson(lesson)), former);
    // A file with no id has just been given one, which no pupil can have yet.
    if (lesson.id) noteHandedOut(opened);
    else keepLesson(opened);
    this.onOpen((this.draft = opened));
    this.#tell({ is: 'opened', report: [texts['lesson.opened'], { file }], former });
  };

  #tell(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#about = this.draft;
    this.requestUpdate();
  }
}

customElements.define('lesson-file', LessonFileButtons);
