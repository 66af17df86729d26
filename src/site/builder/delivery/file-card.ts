import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG } from '../../../games/catalog.js';
import { registry } from '../../../kit/kernel/languages.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { hasScore, langOf } from '../../../tools/embed.js';
import { authorTexts } from '../../../tools/messages.js';
import { cautionsFor, checkOrder, pack, type Order } from '../../../tools/pack.js';
import { loadScript } from '../../assets.js';
import { download } from '../../files.js';
import { texts } from '../../messages.js';
import { messageOf, orError } from '../../view.js';
import { ownField, renderField } from '../form/fields.js';
import { renderPassMark } from '../form/pass-mark.js';
import { withShortList } from '../own-deals.js';
import { Card } from './card.js';
import { fileNameOf, orderOf } from './order.js';
import type { FileProduct } from './products.js';

async function downloadOrder(order: Order): Promise<Phrase> {
  // The default title is in the file's language, which may not be the site's.
  await registry().fetchLanguage?.(order.tag, langOf(order));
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
    const whole = () => orderOf(this.draft, kind, this.localize);
    // All else has been checked, which leaves only a game's pass mark.
    const badMark = order.passMark === undefined ? undefined : orError(() => checkOrder(order));
    const save = () =>
      badMark ? this.querySelector('input')!.focus() : this.make(() => downloadOrder(whole()));
    return html`${
      kind === 'file' ? this.renderEnding() : this.#renderGrading(order, badMark ?? undefined)
    }
    ${this.renderAction(texts[`${kind}.download`], save)}`;
  }

  #renderGrading(order: Order, badMark: Error | undefined): TemplateResult {
    const { localize } = this;
    const form = this.formWith((name) =>
      name === 'pass-mark' && badMark ? messageOf(badMark, localize) : undefined,
    );
    const isScored = hasScore(order);
    const version = ownField('scorm', localize, {
      kind: 'list',
      fallback: '1.2',
      options: { '1.2': 'SCORM 1.2', 2004: 'SCORM 2004' },
    });
    const retry = ownField('retry', localize, { kind: 'flag', fallback: 'true' });
    // The pass mark's own field queries a fraction, and offers to correct it.
    const cautions = (badMark ? [] : cautionsFor(order)).filter(
      ([text]) => text !== authorTexts.markIsFraction,
    );
    const wayToScore = order.tag !== LESSON_TAG && CATALOG[order.tag].texts.wayToScore;
    return html`<p class="notice" ?hidden=${isScored}>
        ${localize.text(texts['scorm.noScore'])} ${wayToScore ? localize.text(wayToScore) : ''}
      </p>
      <div class="fields">
        ${isScored && order.tag !== LESSON_TAG ? renderPassMark(form) : nothing}
        ${renderField(version, form)}
      </div>
      ${order.passMark === undefined ? nothing : renderField(retry, form)}
      ${cautions.map((caution) => html`<p class="notice">${localize.text(...caution)}</p>`)}`;
  }
}

customElements.define('file-card', FileCard);
