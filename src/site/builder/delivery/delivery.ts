// The builder's third part: where the game will go, and what to take there.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { html as staticHtml, literal } from 'lit/static-html.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { isLocal, readAddress } from '../../../tools/snippets.js';
import { siteAddress } from '../../assets.js';
import { texts } from '../../messages.js';
import { messageOf, orError } from '../../view.js';
import { ownField, renderField, renderSection, type Form } from '../form/fields.js';
import { answersForm, type Editing } from '../set-up.js';
import { PLACES, productsFor, type PlaceName } from './places.js';
import { BLOGS, needsHosting, type Product } from './products.js';
import './file-card.js';
import './paper-card.js';
import './text-card.js';

function cardFor(product: Product) {
  if ('write' in product) return literal`text-card`;
  return product.kind === 'paper' ? literal`paper-card` : literal`file-card`;
}

const renderPlaces = ({ localize, values, onChange }: Form) =>
  html`<fieldset class="places" aria-labelledby="where-heading">
    ${(Object.keys(PLACES) as PlaceName[]).map(
      (where) =>
        html`<label class="tile choice">
          <input
            type="radio"
            name="where"
            value=${where}
            .checked=${live(where === values.where)}
            @change=${() => onChange('where', where)}
          />
          ${localize.text(texts[`place.${where}`])}
          <small>${localize.text(texts[`place.${where}Hint`])}</small>
        </label>`,
    )}
  </fieldset>`;

function renderBlogs(form: Form): TemplateResult {
  const options = Object.fromEntries(
    Object.entries(BLOGS).map(([name, { makers }]) => [name, makers]),
  );
  return renderField(
    ownField('blog', form.localize, { kind: 'list', fallback: 'markdown', options }),
    form,
  );
}

/** What an author should know of the address that links and snippets use. */
function noticesOn(address: string | undefined, products: Product[]): Phrase[] {
  if (!address) return [[texts['address.none']]];
  if (isLocal(address)) return [[texts['address.local'], { host: new URL(address).hostname }]];
  const notices: Phrase[] = [];
  // The address may have come in someone else's link, so it is never used unannounced.
  if (address !== siteAddress()) notices.push([texts['address.elsewhere'], { address }]);
  const isEmbedded = products.some(({ kind }) => kind === 'frame' || kind === 'snippet');
  if (isEmbedded && address.startsWith('http:')) notices.push([texts['address.insecure']]);
  return notices;
}

/** `obstacle` stands in for the products while none can be made. */
export function renderDelivery(editing: Editing, obstacle: unknown): TemplateResult {
  const { draft, localize } = editing;
  const form = answersForm(editing);
  const { where, address: typed = '' } = draft.answers;
  const read = typed.trim() ? orError(() => readAddress(typed)) : siteAddress();
  const address = read instanceof Error ? undefined : read;
  // The cards keep their order while an address is half typed.
  const judged = address ?? siteAddress();
  const isPublic = !!judged && !isLocal(judged);
  const products = productsFor(draft.answers, isPublic);
  const usesAddress = products.some(needsHosting);
  // Without a public address the runner-up is in view too: it is often what the author came for.
  const inView = isPublic ? 1 : 2;

  const card = (product: Product) =>
    staticHtml`<${cardFor(product)}
      .product=${product}
      .draft=${draft}
      .address=${address}
      .rank=${product !== products[0] ? 'other' : products.length > 1 ? 'best' : 'only'}
      .answers=${form}
      .onHandOut=${editing.onHandOut}
      .onChange=${editing.onChange}
    ></${cardFor(product)}>`;
  const others = products.slice(inView);
  const cards = html`${products.slice(0, inView).map(card)}
  ${others.length ? renderSection(localize.text(texts['card.others']), false, others.map(card)) : ''}`;

  const hasNotices = !(read instanceof Error) && (usesAddress || (!isPublic && !where));
  const addressField = renderField(
    ownField('address', localize, { fallback: siteAddress() ?? '' }),
    {
      ...form,
      problemOf: () => (read instanceof Error ? messageOf(read, localize) : undefined),
    },
  );
  return html`${renderPlaces(form)} ${where === 'blog' ? renderBlogs(form) : nothing}
  ${(hasNotices ? noticesOn(address, products) : []).map(
    (notice) => html`<p class="notice">${localize.text(...notice)}</p>`,
  )}
  ${obstacle ?? cards}
  ${
    usesAddress || typed
      ? renderSection(localize.text(texts['address.name']), !isPublic || !!typed, addressField)
      : nothing
  }`;
}
