// The builder's second part: the options of a game, or the steps of a lesson.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CATALOG, GALLERY_ORDER } from '../../games/catalog.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { LESSON_TAG } from '../../lesson/plan.js';
import { isAdaptive } from '../../tools/embed.js';
import { texts } from '../messages.js';
import { orError } from '../view.js';
import { endingOf, usualTitleOf } from './delivery/order.js';
import {
  LESSON_ATTRIBUTES,
  withText,
  type AnswerName,
  type Draft,
  type GameDraft,
  type LessonDraft,
  type Step,
  isColumn,
} from './draft.js';
import type { Fault } from './faults.js';
import { COLUMN_FIELDS, renderColumn } from './form/column.js';
import { ownField, renderField, renderSection, type Form } from './form/fields.js';
import { formFieldsOf, renderGameOptions, warnOfSharedBrowser } from './form/game-options.js';
import { renderPassMark } from './form/pass-mark.js';
import { renderRevision, type Revision } from './lesson/revision.js';
import { withShortList } from './own-deals.js';
import { editedFrom, withOption } from './own-options.js';
import './lesson/lesson-editor.js';
import './lesson/lesson-file.js';

export const FIELD_PREFIX = 'field';

/** A draft in the builder, and the ways to change it. */
export interface Editing {
  draft: Draft;
  localize: Localize;
  /** False while it is being checked, too. */
  isSound: boolean;
  fault: (Fault & { message: string }) | undefined;
  /** The step of a lesson that is being edited. */
  opened: number | undefined;
  revision: Revision;
  onChange(draft: Draft): void;
  /** For when something that pupils will get leaves the builder. */
  onHandOut(): void;
  onOpenStep(opened: number | undefined): void;
  /** For another draft altogether. */
  onReplace(draft: Draft): void;
}

function formOf(editing: Editing, values: Form['values'], onChange: Form['onChange']): Form {
  const { localize, fault } = editing;
  const problemOf = (name: string) =>
    fault?.name === name && fault.step === undefined ? fault.message : undefined;
  return { localize, prefix: FIELD_PREFIX, values, problemOf, onChange };
}

function attributesForm(editing: Editing): Form {
  const { draft } = editing;
  return formOf(editing, draft.attributes, (name, text) =>
    editing.onChange({ ...draft, attributes: withOption(draft.attributes, name, text) }),
  );
}

export function answersForm(editing: Editing): Form {
  const { draft } = editing;
  return formOf(editing, draft.answers, (name, text) =>
    editing.onChange({ ...draft, answers: withText(draft.answers, name as AnswerName, text) }),
  );
}

function renderTitle(editing: Editing): TemplateResult {
  const { draft, localize } = editing;
  const field = ownField('title', localize, { fallback: usualTitleOf(draft, localize) });
  return renderField(field, answersForm(editing));
}

/** Whether pupils would hand in answers to questions that differ from one pupil to the next. */
function lacksSeed(draft: GameDraft): boolean {
  const asksQuestions = !!CATALOG[draft.tag].game.questions;
  const isSeedMissing = !draft.attributes.seed?.trim() && endingOf(draft) === 'hand-in';
  // No seed makes a game that adapts to each pupil the same for all.
  return asksQuestions && isSeedMissing && orError(() => isAdaptive(withShortList(draft))) !== true;
}

function renderGame(draft: GameDraft, editing: Editing): TemplateResult {
  const form = attributesForm(editing);
  // What the game ends with is asked beside each product, which sets `share` to suit.
  const elsewhere = [
    ...COLUMN_FIELDS,
    !('share' in draft.attributes) && 'share',
    isColumn(draft.attributes) && 'storage-key',
  ];
  return renderGameOptions(draft.tag, form, {
    main: ['seed'],
    onSeed: lacksSeed(draft)
      ? html`<p class="help">${editing.localize.text(texts['seed.advice'])}</p>`
      : nothing,
    isInMore: (name) => !elsewhere.includes(name),
    section: (unused) =>
      renderColumn(draft.tag, form, unused.column, (attributes) =>
        editing.onChange({ ...draft, attributes: editedFrom(draft.attributes, attributes) }),
      ),
    firstInMore: renderTitle(editing),
    isMoreDue: !!draft.answers.title,
  });
}

function renderLesson(draft: LessonDraft, editing: Editing): TemplateResult {
  const { localize, fault } = editing;
  const form = attributesForm(editing);
  // Every game has the same common fields, and a lesson has some of those.
  const more = formFieldsOf(GALLERY_ORDER[0]!, localize).filter(({ name }) =>
    LESSON_ATTRIBUTES.includes(name),
  );
  const onSteps = (steps: Step[], opened: number | undefined) => {
    editing.onOpenStep(opened);
    editing.onChange({ ...draft, steps });
  };
  return html`<div class="fields">
      ${renderTitle(editing)}${renderPassMark(answersForm(editing))}
    </div>
    ${keyed(
      draft.id,
      html`<lesson-editor
        .steps=${draft.steps}
        .opened=${editing.opened}
        .fault=${fault}
        .onChange=${onSteps}
      ></lesson-editor>`,
    )}
    ${
      fault && !fault.name && fault.step === undefined && draft.steps.length
        ? html`<p class="problem" role="alert">${fault.message}</p>`
        : nothing
    }
    <div class="sections">
      ${renderSection(
        localize.text(texts['lesson.more']),
        more.some(({ name }) => name in draft.attributes),
        html`<div class="fields">${more.map((field) => renderField(field, form))}</div>
          ${warnOfSharedBrowser(form)}`,
      )}
    </div>
    ${renderRevision({ ...editing, draft })}
    <lesson-file
      class="stack"
      .draft=${draft}
      .isSound=${editing.isSound}
      .revision=${editing.revision}
      .onHandOut=${editing.onHandOut}
      .onOpen=${editing.onReplace}
    ></lesson-file>`;
}

export function renderSetUp(editing: Editing): TemplateResult {
  const { draft } = editing;
  return draft.tag === LESSON_TAG ? renderLesson(draft, editing) : renderGame(draft, editing);
}
