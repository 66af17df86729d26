import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isLocal, readAddress } from '../../hosts/snippets.js';
import { siteAddress } from '../files.js';
import { orError } from '../view.js';
import type { Answer, Draft } from './draft.js';
import { renderField } from './fields.js';
import './product-card.js';
import { needsHosting, PLACES, productsFor, type Product } from './products.js';

type OnAnswer = (name: Answer, text: string) => void;

const renderPlaces = ({ answers }: Draft, onAnswer: OnAnswer) =>
  html`<fieldset class="places" aria-labelledby="where-heading">
    ${Object.entries(PLACES).map(
      ([where, { name, hint }]) =>
        html`<label class="tile choice">
          <input
            type="radio"
            name="where"
            value=${where}
            .checked=${live(where === answers.where)}
            @change=${() => onAnswer('where', where)}
          />
          ${name} <small>${hint}</small>
        </label>`,
    )}
  </fieldset>`;

function renderAddressNotice(address: string | Error, products: Product[]): unknown {
  if (address instanceof Error) return nothing;
  if (isLocal(address)) {
    return html`<p class="notice">
      <b>This site is running on ${new URL(address).hostname}</b>, which your pupils or readers
      cannot reach. The HTML file and the zips need no hosting, so they come first.
    </p>`;
  }
  if (!products.some(needsHosting)) return nothing;
  // The address may have come in someone else's link, so it is never used unannounced.
  const elsewhere = address !== siteAddress() && `Links and snippets load the game from ${address}`;
  const insecure =
    address.startsWith('http:') && 'A page on HTTPS will not show a game from an http: address.';
  return [elsewhere, insecure].map((text) =>
    text ? html`<p class="notice">${text}</p>` : nothing,
  );
}

/** "Where will it go?", and what to take there. `obstacle` stands in while nothing can be made. */
export function renderDelivery(draft: Draft, onAnswer: OnAnswer, obstacle: unknown): unknown {
  const typed = draft.answers.address;
  const address = typed?.trim() ? orError(() => readAddress(typed)) : siteAddress();
  const isUnreachable = isLocal(address instanceof Error ? siteAddress() : address);
  const products = productsFor(draft.answers.where, isUnreachable);
  const [best, ...others] = products;
  // From a local address the runner-up is in view too: it is often what the author came for.
  const shown = isUnreachable ? others.splice(0, 1) : [];

  const card = (product: Product): TemplateResult =>
    html`<product-card
      .product=${product}
      .draft=${draft}
      .address=${address}
      .isBest=${product === best}
      .onAnswer=${onAnswer}
    ></product-card>`;
  const cards = html`${best && card(best)}${shown.map(card)}
    <details ?hidden=${!others.length}>
      <summary>Other ways</summary>
      <div class="stack">${others.map(card)}</div>
    </details>`;
  const addressField = renderField({
    field: {
      name: 'address',
      kind: 'text',
      label: 'Address of the hosted site',
      help: 'If a copy of this site is hosted elsewhere, links and snippets can use that one.',
      fallback: siteAddress(),
    },
    text: typed,
    problem: address instanceof Error ? address.message : undefined,
    onChange: (text) => onAnswer('address', text),
  });

  return html`${renderPlaces(draft, onAnswer)} ${renderAddressNotice(address, products)}
  ${obstacle ?? cards} ${products.some(needsHosting) || typed ? addressField : nothing}`;
}
