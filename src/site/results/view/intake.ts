// Where a teacher gives results: a box to paste into, files, a folder, and the list of what is open.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import type { Text } from '../../../kit/kernel/text.js';
import { texts } from '../messages.js';
import type { Source } from '../sources.js';

/** A browser takes long to lay out more than this in a text box, so it is read without being shown. */
const MAX_TEXT_IN_BOX = 50_000;

interface Intake {
  pasted: string;
  isInvalid: boolean;
  onTyped(text: string): void;
  /** `replacesBox` if the text has in it all that the box held. */
  onLongText(text: string, replacesBox: boolean): void;
  onFiles(files: File[]): void;
}

export function renderIntake(intake: Intake, localize: Localize): TemplateResult {
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= MAX_TEXT_IN_BOX) return;
    event.preventDefault();
    intake.onLongText(text, false);
  };
  const onInput = ({ target }: Event) => {
    const box = target as HTMLTextAreaElement;
    const text = box.value;
    if (text.length <= MAX_TEXT_IN_BOX) return intake.onTyped(text);
    box.value = intake.pasted;
    intake.onLongText(text, true);
  };
  const onChosen = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    intake.onFiles([...field.files!]);
    // Choosing the same file again, once it has more results, must count.
    field.value = '';
  };
  const chooser = (label: Text, isForFolder: boolean) =>
    html`<label class="button choice">
      ${localize.text(label)}
      <input
        type="file"
        multiple
        ?webkitdirectory=${isForFolder}
        aria-describedby="files-help"
        @change=${onChosen}
      />
    </label>`;
  return html`<div class="intake">
    <div class="field">
      <label for="hand-ins">${localize.text(texts.pasteLabel)}</label>
      <textarea
        id="hand-ins"
        rows="6"
        wrap="off"
        dir="ltr"
        spellcheck="false"
        placeholder="game-widgets | … | …"
        aria-describedby="hand-ins-help"
        aria-invalid=${intake.isInvalid}
        .value=${live(intake.pasted)}
        @paste=${onPaste}
        @input=${onInput}
      ></textarea>
      <p class="help" id="hand-ins-help">${localize.text(texts.pasteHelp)}</p>
    </div>
    <div class="files">
      <b>${localize.text(texts.dropHere)}</b>
      <div class="row">${chooser(texts.openFiles, false)}${chooser(texts.openFolder, true)}</div>
      <p class="help" id="files-help">${localize.text(texts.filesHelp)}</p>
    </div>
  </div>`;
}

export function renderSources(
  sources: readonly Source[],
  onRemove: (source: Source) => void,
  localize: Localize,
): TemplateResult {
  const remove = localize.text(texts.remove);
  const renderSource = (source: Source) => {
    const name = source.name || localize.text(texts.lesson);
    const isTitledLesson = source.lessons.length && source.name;
    return html`<li>
      <bdi>${isTitledLesson ? localize.text(texts.lessonNamed, { title: name }) : name}</bdi>
      <button class="button" aria-label="${remove}: ${name}" @click=${() => onRemove(source)}>
        ${remove}
      </button>
    </li>`;
  };
  return html`<ul class="row open-files" ?hidden=${!sources.length}>
    ${sources.map(renderSource)}
  </ul>`;
}
