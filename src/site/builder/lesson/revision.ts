// A change to a lesson that pupils may have is a correction or a new lesson, and only its author
// knows which.
import { html, nothing } from 'lit';
import type { Localize } from '../../../kit/kernel/localize.js';
import { texts } from '../../messages.js';
import { newLessonFrom, type LessonDraft } from '../draft.js';
import { findLesson, isSameVersion, keepLesson, markAsCorrection } from '../library.js';

export const REVISION_ID = 'revision';

export type Revision = 'none' | 'undecided' | 'correction';

export function revisionOf(draft: LessonDraft): Revision {
  const kept = findLesson(draft);
  const handedOut = kept?.handedOut[0];
  if (!handedOut || isSameVersion(handedOut, draft)) return 'none';
  return kept.isCorrection ? 'correction' : 'undecided';
}

/** A new lesson with all that the draft has. The old one stays in the library as pupils have it. */
export function branchOff(draft: LessonDraft): LessonDraft {
  const original = findLesson(draft)?.handedOut[0] ?? draft;
  const branch = newLessonFrom(draft, original);
  keepLesson(original);
  keepLesson(branch);
  return branch;
}

interface Revising {
  draft: LessonDraft;
  revision: Revision;
  localize: Localize;
  onChange(draft: LessonDraft): void;
}

export function renderRevision({ draft, revision, localize, onChange }: Revising): unknown {
  if (revision === 'none') return nothing;
  const correct = () => {
    markAsCorrection(draft);
    onChange(draft);
  };
  const makeNew = () => {
    // These buttons are about to go, and a new lesson wants a title of its own.
    document.getElementById('field-title')!.focus();
    onChange(branchOff(draft));
  };
  return html`<div
    class="notice stack revision"
    id=${REVISION_ID}
    role="group"
    tabindex="-1"
    aria-labelledby="revision-question"
  >
    <p id="revision-question">${localize.text(texts['revision.question'])}</p>
    <div class="answers">
      <button class="tile" aria-pressed=${revision === 'correction'} @click=${correct}>
        ${localize.text(texts['revision.correct'])}
        <small>${localize.text(texts['revision.correctHelp'])}</small>
      </button>
      <button class="tile" @click=${makeNew}>
        ${localize.text(texts['revision.new'])}
        <small>${localize.text(texts['revision.newHelp'])}</small>
      </button>
    </div>
  </div>`;
}
