import { html, nothing, type TemplateResult } from 'lit';
import { authorTexts } from '../../../tools/messages.js';
import { texts } from '../../messages.js';
import { readNumber } from '../draft.js';
import { ownField, renderField, type Form } from './fields.js';

/** The pass mark. One that looks like a share of 1 is queried, and is the author's to keep. */
export function renderPassMark(form: Form): TemplateResult {
  const { localize } = form;
  const field = ownField('pass-mark', localize, { kind: 'number', min: 0, max: 100 });
  const mark = readNumber(form.values['pass-mark']) ?? 0;
  const meant = Number((mark * 100).toFixed(6));
  const correct = () => {
    form.onChange('pass-mark', `${meant}`);
    document.getElementById(`${form.prefix}-pass-mark`)!.focus();
  };
  const query = html`<div class="notice row wide">
    <p role="status">${localize.text(authorTexts.markIsFraction, { mark, meant })}</p>
    <button class="button" @click=${correct}>${localize.text(texts['mark.use'], { meant })}</button>
  </div>`;
  return html`${renderField(field, form)}${mark > 0 && mark <= 1 ? query : nothing}`;
}
