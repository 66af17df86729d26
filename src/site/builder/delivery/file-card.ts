import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG } from '../../../games/catalog.js';
import type { Problem } from '../../../kit/kernel/problem.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { hasScore } from '../../../tools/embed.js';
import { authorTexts } from '../../../tools/messages.js';
import { cautionsFor, checkOrder, MAX_DAYS, type Order } from '../../../tools/order.js';
import { pack } from '../../../tools/pack.js';
import { loadScript } from '../../assets.js';
import { download } from '../../files.js';
import { texts } from '../../messages.js';
import { messageOf, orError } from '../../view.js';
import { ownField, renderField, renderProblem } from '../form/fields.js';
import { renderPassMark } from '../form/pass-mark.js';
import { withShortList } from '../own-deals.js';
import { Card } from './card.js';
import { fileNameOf, orderOf, USUAL_DAYS } from './order.js';
import type { FileProduct } from './products.js';

async function downloadOrder(order: Order): Promise<Phrase> {
  const file = fileNameOf(order);
  const type = order.format === 'html' ? 'text/html' : 'application/zip';
  download(file, await pack(order, loadScript), type);
  return [texts['card.downloaded'], { file }];
}

/** The HTML file or the SCORM zip, to download. */
export class FileCard extends Card<FileProduct> {
  protected override renderBody(): TemplateResult {
    const { kind } = this.product;
    const order = orderOf(withShortList(this.draft), kind, this.localize);
    // The draft has been checked, which leaves only what this card asks.
    const refusal = orError(() => checkOrder(order)) ?? undefined;
    const save = () => {
      if (refusal) return this.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      this.onHandOut();
      return this.make(() => downloadOrder(orderOf(this.draft, kind, this.localize)));
    };
    return html`${kind === 'file' ? [this.renderEnding(), this.renderProgress()] : this.#renderGrading(order, refusal)}
    ${this.renderAction(texts[`${kind}.download`], save)}`;
  }

  #renderGrading(order: Order, refusal: Error | undefined): TemplateResult {
    const { localize } = this;
    const cause = (refusal as Problem | undefined)?.attribute;
    const message = refusal && messageOf(refusal, localize);
    const form = this.formWith((name) => (name === cause ? message : undefined));
    const days = ownField('days', localize, {
      kind: 'number',
      fallback: `${USUAL_DAYS}`,
      min: 1,
      max: MAX_DAYS,
    });
    const isScored = hasScore(order);
    const version = ownField('scorm', localize, {
      kind: 'list',
      fallback: '1.2',
      options: { '1.2': 'SCORM 1.2', 2004: 'SCORM 2004' },
    });
    const retry = ownField('retry', localize, { kind: 'flag', fallback: 'true' });
    // The pass mark's own field queries a fraction, and offers to correct it.
    const cautions = (refusal ? [] : cautionsFor(order)).filter(
      ([text]) => text !== authorTexts.markIsFraction,
    );
    const wayToScore = order.tag !== LESSON_TAG && CATALOG[order.tag].texts.wayToScore;
    return html`<p class="notice" ?hidden=${isScored}>
        ${localize.text(texts['scorm.noScore'])} ${wayToScore ? localize.text(wayToScore) : ''}
      </p>
      <div class="fields">
        ${isScored && order.tag !== LESSON_TAG ? renderPassMark(form) : nothing}
        ${order.days === undefined ? nothing : renderField(days, form)}
        ${renderField(version, form)}
      </div>
      ${cause === 'pass-mark' || cause === 'days' ? nothing : renderProblem(message)}
      ${order.passMark === undefined ? nothing : renderField(retry, form)}
      ${cautions.map((caution) => html`<p class="notice">${localize.text(...caution)}</p>`)}`;
  }
}

customElements.define('file-card', FileCard);
