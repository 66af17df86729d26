import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Tag } from '../../games/catalog.js';
import { hasScore } from '../../hosts/embed.js';
import { checkOrder } from '../../hosts/pack.js';
import { isLocal } from '../../hosts/snippets.js';
import { orError, Part, valueOf } from '../view.js';
import type { Answer, Draft } from './draft.js';
import { renderField } from './fields.js';
import { downloadOrder, fileNameOf, orderOf } from './order.js';
import { needsHosting, type FileProduct, type Product, type TextProduct } from './products.js';

/** What a gradebook makes of a game with no score, and how to give it one. */
const NO_SCORE: Partial<Record<Tag, string>> = {
  'avoid-primes':
    'This records only who finished. For a score, let a computer play red, or practise arithmetic.',
  'color-race': 'The race is all luck, so it has no score. This records only who finished.',
  'snake-game':
    'Set “Apples to win” above. Without it there is no score, and almost nobody finishes.',
};

const renderProblem = ({ message }: Error) => html`<p class="problem" role="alert">${message}</p>`;

/** One thing to copy or download, with its instructions. */
export class ProductCard extends Part {
  static override properties = { product: {}, draft: {}, address: {}, isBest: {} };

  declare product: Product;
  /** Its attributes have been checked. */
  declare draft: Draft;
  declare address: string | Error;
  declare isBest: boolean;
  declare onAnswer: (name: Answer, text: string) => void;

  /** How the last copy or download went. */
  #outcome: string | Error = '';

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('draft') || changes.has('product')) this.#outcome = '';
  }

  protected override render(): TemplateResult {
    const { product, isBest } = this;
    return html`<div class="product stack ${isBest ? 'best' : ''}">
      <header>
        ${isBest ? html`<p class="kicker">Best choice</p>` : nothing}
        <h3>${product.name}</h3>
      </header>
      <ol>
        ${product.steps.map((step) => html`<li>${step}</li>`)}
      </ol>
      ${'write' in product ? this.#renderText(product) : this.#renderFile(product)}
      ${this.#outcome instanceof Error ? renderProblem(this.#outcome) : nothing}
    </div>`;
  }

  #renderText(product: TextProduct): TemplateResult {
    const { draft, address } = this;
    if (needsHosting(product) && address instanceof Error)
      return html`<p class="notice">Correct the site’s address to get this.</p>`;
    const text = orError(() => product.write(draft, address as string, draft.answers.title));
    if (text instanceof Error) return renderProblem(text);

    const extras = {
      link: html`<a href=${text} target="_blank" rel="noopener">Try it in a new tab</a>`,
      shortcode: html`<a class="button" href="dist/game-widgets-wordpress.zip" download>
        Download the plugin
      </a>`,
      markup: nothing,
    };
    return html`<textarea
        readonly
        rows=${Math.min(6, 1 + Math.ceil(text.length / 56))}
        aria-label="${product.name}: the ${product.noun}"
        .value=${text}
        @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
      ></textarea>
      ${
        needsHosting(product) && isLocal(address as string)
          ? html`<p class="notice">This has a local address, so it will not work for others.</p>`
          : nothing
      }
      ${this.#renderAction(`Copy the ${product.noun}`, () => this.#copy(text), extras[product.kind])}`;
  }

  #renderFile(product: FileProduct): TemplateResult {
    const order = orderOf(this.draft, product);
    // The title and the attributes have been checked, which leaves only the pass mark.
    const problem = orError(() => checkOrder(order)) ?? undefined;
    const save = async () => {
      if (problem) return this.querySelector('input')!.focus();
      this.#tell('Making the file…');
      await downloadOrder(order).then(
        () => this.#tell(`Look for ${fileNameOf(order)} in your downloads.`),
        (error: Error) => this.#tell(error),
      );
    };
    return product.kind === 'file'
      ? this.#renderAction('Download the HTML file', save)
      : html`${this.#renderGrading(problem)}${this.#renderAction('Download the SCORM zip', save)}`;
  }

  #renderGrading(problem: Error | undefined): TemplateResult {
    const { answers } = this.draft;
    const passMark = renderField({
      field: {
        name: 'pass-mark',
        kind: 'number',
        label: 'Pass mark, in percent',
        help: 'Leave it empty for a score with no pass or fail.',
        fallback: '',
        min: 0,
        max: 100,
      },
      text: answers['pass-mark'],
      problem: problem?.message,
      onChange: (text) => this.onAnswer('pass-mark', text),
    });
    const noScore = html`<p class="notice">${NO_SCORE[this.draft.tag]}</p>`;
    return html`<div class="fields">
      ${hasScore(this.draft) ? passMark : noScore}
      <div class="field">
        <label for="field-scorm">SCORM version</label>
        <select
          id="field-scorm"
          aria-describedby="field-scorm-help"
          @change=${(event: Event) => this.onAnswer('scorm', valueOf(event))}
        >
          <option value="" .selected=${answers.scorm !== '2004'}>1.2</option>
          <option value="2004" .selected=${answers.scorm === '2004'}>2004, 4th edition</option>
        </select>
        <p class="help" id="field-scorm-help">If in doubt, keep 1.2.</p>
      </div>
    </div>`;
  }

  #renderAction(label: string, act: () => unknown, extra?: unknown): TemplateResult {
    return html`<div class="row">
      <button class="button ${this.isBest ? 'primary' : ''}" @click=${act}>${label}</button>
      ${extra}
      <p class="done" role="status">${this.#outcome instanceof Error ? '' : this.#outcome}</p>
    </div>`;
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell('Copied.');
    } catch {
      // A page that is not on HTTPS has no clipboard.
      this.querySelector('textarea')!.focus();
      this.#tell('It is selected: now copy it with Ctrl+C, ⌘C or a long press.');
    }
  }

  #tell(outcome: string | Error): void {
    this.#outcome = outcome;
    this.requestUpdate();
  }
}

customElements.define('product-card', ProductCard);
