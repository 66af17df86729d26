import { html, type TemplateResult } from 'lit';
import { plainText, wholeNumber } from '../../../core/digits.js';
import { button } from '../../../ui/templates.js';
import type { Localize } from '../../../core/localize.js';
import { messages } from '../messages.js';

const ICON_BACK = 'M15 5l-7 7 7 7';
const ICON_SIGN = 'M12 4v10M7 9h10M7 19h10';

/** Under `practice`: what the player is asked, and what to do with the reply. */
export interface Quiz {
  question: string;
  field(): HTMLInputElement;
  /** `null` for "undefined"; NaN if the text is no whole number. */
  answer(value: number | null): void;
  cancel(): void;
}

const submit = (quiz: Quiz) => quiz.answer(wholeNumber(plainText(quiz.field().value).trim()));

function submitOnEnter(event: KeyboardEvent, quiz: Quiz): void {
  if (event.key !== 'Enter') return;
  // A right answer moves the focus to Roll, which this same key press would go on to click.
  event.preventDefault();
  if (!event.repeat) submit(quiz);
}

/** There is no form round it, because a sandboxed frame never submits one. */
export const renderAnswerField = (quiz: Quiz): TemplateResult =>
  html`<input
    class="next"
    inputmode="numeric"
    autocomplete="off"
    maxlength="6"
    aria-label=${quiz.question}
    @keydown=${(event: KeyboardEvent) => submitOnEnter(event, quiz)}
  />`;

export function renderAnswerButtons(localize: Localize, quiz: Quiz): TemplateResult {
  // A phone's number pad has no minus key.
  const changeSign = () => {
    const field = quiz.field();
    field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `−${field.value}`;
    field.focus();
  };
  return html`<div class="row operators">
    ${button(localize.text(messages.choose), () => quiz.cancel(), { path: ICON_BACK })}
    ${button(localize.text(messages.sign), changeSign, { path: ICON_SIGN })}
    ${button(localize.text(messages.undefined), () => quiz.answer(null))}
    ${button(localize.text(messages.answer), () => submit(quiz), { classes: 'primary' })}
  </div>`;
}
