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
import { asOwnPage, embedOf, endingOf, titleOf } from './order.js';
import { needsHosting, type TextProduct } from './products.js';
import './qr-code.js';

const PLUGIN = 'game-widgets-wordpress.zip';

/** A link, a frame, a snippet or a shortcode, to copy. */
export class TextCard extends Card<TextProduct> {
  get #isOwnPage(): boolean {
    return this.product.kind === 'link' || this.product.kind === 'frame';
  }

  get #embed(): AnyEmbed {
    const { draft } = this;
    const ending = endingOf(draft);
    if (this.#isOwnPage) return embedOf(asOwnPage(draft, this.localize), ending);
    if (ending === 'share') return embedOf(draft, ending);
    // Only a dated game shares unless it is told not to.
    return embedOf(draft, (draft.attributes.since ?? draft.attributes.date) ? 'none' : undefined);
  }

  protected override renderBody(): unknown {
    const { localize, product, draft, address = '' } = this;
    if (needsHosting(product) && !address)
      return html`<p class="notice">${localize.text(texts['address.needed'])}</p>`;
    const embed = this.#embed;
    const title = titleOf(draft, localize);
    const text = orError(() => product.write(embed, address, title));
    if (text instanceof Error) return renderProblem(messageOf(text, localize));

    const isUnreachable = needsHosting(product) && isLocal(address);
    const copy = texts[product.kind === 'link' ? 'link.copy' : 'card.copy'];
    return html`${this.#renderEnding()}
      <textarea
        readonly
        dir="ltr"
        rows=${Math.min(5, 1 + Math.ceil(text.length / 56))}
        aria-label=${localize.text(product.name)}
        .value=${text}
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

  #renderEnding(): unknown {
    if (this.#isOwnPage) return this.renderEnding();
    if (this.draft.tag === LESSON_TAG) return nothing;
    return this.renderEnding(['share', 'none'], this.#embed.ending ?? 'none');
  }

  #renderExtra(text: string): unknown {
    const { localize, product } = this;
    if (product.kind === 'link')
      return html`<a href=${text} target="_blank" rel="noopener">
        ${localize.text(texts['link.try'])}
      </a>`;
    if (product.kind !== 'shortcode') return nothing;
    const save = async (): Promise<Phrase> => {
      download(PLUGIN, await loadAsset(PLUGIN), 'application/zip');
      return [texts['card.downloaded'], { file: PLUGIN }];
    };
    return html`<button class="button" @click=${() => this.make(save)}>
      ${localize.text(texts['shortcode.plugin'])}
    </button>`;
  }

  #renderSharing(url: string, title: string): TemplateResult {
    const classroom = `https://classroom.google.com/share?url=${encode(url)}&title=${encode(title)}`;
    return html`<div class="row">
        <a class="button" href=${classroom} target="_blank" rel="noopener noreferrer">
          ${this.localize.text(texts['link.classroom'])}
        </a>
      </div>
      <qr-code .url=${url} .stem=${fileStem(title, this.draft.tag)}></qr-code>`;
  }

  async #copy(text: string): Promise<void> {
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
