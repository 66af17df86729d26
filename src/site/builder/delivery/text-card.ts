import { html, nothing, type TemplateResult } from 'lit';
import type { Phrase } from '../../../kit/kernel/text.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { titleOf as titleOfEmbed, type AnyEmbed } from '../../../tools/embed.js';
import { isLocal } from '../../../tools/snippets.js';
import { loadAsset } from '../../assets.js';
import { download, fileStem } from '../../files.js';
import { texts } from '../../messages.js';
import { messageOf, orError } from '../../view.js';
import { renderProblem } from '../form/fields.js';
import { Card } from './card.js';
import { embedFor, titleOf } from './order.js';
import { hasOwnPage, needsHosting, type TextProduct } from './products.js';
import './qr-code.js';

/** A link, a frame, a snippet or a shortcode, to copy. */
export class TextCard extends Card<TextProduct> {
  protected override renderBody(): unknown {
    const { localize, product, draft, address = '' } = this;
    if (needsHosting(product) && !address)
      return html`<p class="notice">${localize.text(texts['address.needed'])}</p>`;
    const embed = embedFor(product, draft, localize);
    const title = titleOf(draft, localize);
    const text = orError(() => product.write(embed, address, title));
    if (text instanceof Error) return renderProblem(messageOf(text, localize));

    const isUnreachable = needsHosting(product) && isLocal(address);
    const copy = texts[product.kind === 'link' ? 'link.copy' : 'card.copy'];
    return html`${this.#renderEnding(embed)} ${this.renderProgress()}
      ${product.preparation ? this.#renderCode(product.preparation(address), localize.text(texts['card.once'])) : nothing}
      <textarea
        readonly
        dir="ltr"
        rows=${Math.min(5, 1 + Math.ceil(text.length / 56))}
        aria-label=${localize.text(product.name)}
        .value=${text}
        @copy=${() => this.onHandOut()}
        @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
      ></textarea>
      ${
        isUnreachable
          ? html`<p class="notice">${localize.text(texts['address.unreachable'])}</p>`
          : nothing
      }
      ${this.renderAction(copy, () => this.#copy(text), this.#renderExtra(text))}
      ${
        product.kind === 'link' && !isUnreachable
          ? this.#renderSharing(text, titleOfEmbed(embed, title))
          : nothing
      }`;
  }

  #renderCode(code: string, label: string): TemplateResult {
    return html`<div class="field">
      <span class="help">${label}</span> <code dir="ltr">${code}</code>
    </div>`;
  }

  #renderEnding({ ending = 'none' }: AnyEmbed): unknown {
    if (hasOwnPage(this.product)) return this.renderEnding();
    if (this.draft.tag === LESSON_TAG) return nothing;
    return this.renderEnding(['share', 'none'], ending);
  }

  #renderExtra(text: string): unknown {
    const { localize, product } = this;
    if (product.kind === 'link')
      return html`<a href=${text} target="_blank" rel="noopener">
        ${localize.text(texts['link.try'])}
      </a>`;
    const { companion } = product;
    if (!companion) return nothing;
    const file = companion.path.split('/').at(-1)!;
    const save = async (): Promise<Phrase> => {
      download(file, await loadAsset(companion.path), 'application/octet-stream');
      return [texts['card.downloaded'], { file }];
    };
    return html`<button class="button" @click=${() => this.make(save)}>
      ${localize.text(companion.label)}
    </button>`;
  }

  #renderSharing(url: string, title: string): TemplateResult {
    const classroom = `https://classroom.google.com/share?url=${encode(url)}&title=${encode(title)}`;
    return html`<div class="row">
        <a
          class="button"
          href=${classroom}
          target="_blank"
          rel="noopener noreferrer"
          @click=${() => this.onHandOut()}
        >
          ${this.localize.text(texts['link.classroom'])}
        </a>
      </div>
      <qr-code
        @click=${() => this.onHandOut()}
        .url=${url}
        .stem=${fileStem(title, this.draft.tag)}
      ></qr-code>`;
  }

  async #copy(text: string): Promise<void> {
    this.onHandOut();
    try {
      await navigator.clipboard.writeText(text);
      this.tell([texts['card.copied']]);
    } catch {
      // A page that is not on HTTPS has no clipboard.
      this.querySelector('textarea')!.focus();
      this.tell([texts['card.selected']]);
    }
  }
}

/** `encodeURIComponent` throws on half a character, which a cut title can end with. */
const encode = (text: string): string =>
  new URLSearchParams({ text }).toString().slice('text='.length).replaceAll('+', '%20');

customElements.define('text-card', TextCard);
