import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Phrase, Text } from '../../../kit/kernel/text.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import { isAdaptive } from '../../../tools/embed.js';
import { texts } from '../../messages.js';
import { messageOf, SiteElement } from '../../view.js';
import { lessonOf, type Draft } from '../draft.js';
import { ownField, renderField, renderProblem, type Form } from '../form/fields.js';
import { withShortList } from '../own-deals.js';
import { withOption } from '../own-options.js';
import { asOwnPage, embedOf, endingOf, endingsOf } from './order.js';
import { hasOwnPage, type Product } from './products.js';

const PRACTICE_KEY = 'practice';

/** One product, with its instructions, its own questions and its buttons. */
export abstract class Card<Of extends Product> extends SiteElement {
  static override properties = { product: {}, draft: {}, address: {}, rank: {}, answers: {} };

  declare product: Of;
  /** It has been checked. */
  declare draft: Draft;
  /** The site that links and snippets load from, if there is one. */
  declare address: string | undefined;
  /** Among the products that are offered with it. */
  declare rank: 'only' | 'best' | 'other';
  /** The form of the draft's answers. */
  declare answers: Form;
  /** To call when the author takes something that pupils will get. */
  declare onHandOut: () => void;
  declare onChange: (draft: Draft) => void;

  /** How the last copy or download went. */
  #outcome: Phrase | Error | undefined;

  protected abstract renderBody(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    this.closest('details')?.addEventListener('toggle', () => this.requestUpdate('draft'));
  }

  /** With a long list of the author's own, writing every product at each key press would be felt. */
  protected override shouldUpdate(): boolean {
    return !this.closest('details:not([open])');
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('draft') || changes.has('product')) this.#outcome = undefined;
  }

  protected override render(): TemplateResult {
    const { localize, product, rank } = this;
    const outcome = this.#outcome;
    return html`<div class="product stack ${rank === 'other' ? '' : 'best'}">
      <header>
        ${rank === 'best' ? html`<p class="kicker">${localize.text(texts['card.best'])}</p>` : nothing}
        <h3>${localize.text(product.name)}</h3>
      </header>
      <ol class=${product.steps.length > 1 ? '' : 'single'}>
        ${product.steps.map((step) => html`<li>${localize.text(step)}</li>`)}
      </ol>
      ${this.renderBody()}
      ${outcome instanceof Error ? renderProblem(messageOf(outcome, localize)) : nothing}
    </div>`;
  }

  /** The answers, under ids of this card's own: two cards may ask the same question. */
  protected formWith(problemOf: Form['problemOf'] = () => undefined): Form {
    return { ...this.answers, prefix: this.product.kind, problemOf };
  }

  protected renderAction(label: Text, act: () => unknown, extra?: unknown): TemplateResult {
    const { localize } = this;
    const outcome = this.#outcome;
    return html`<div class="row">
      <button class="button ${this.rank === 'other' ? '' : 'primary'}" @click=${act}>
        ${localize.text(label)}
      </button>
      ${extra}
      <p class="done" role="status">
        ${outcome && !(outcome instanceof Error) ? localize.text(...outcome) : ''}
      </p>
    </div>`;
  }

  /** Asks what a finished game offers. Only a page of ours has a form for handing in. */
  protected renderEnding(endings = endingsOf(this.draft), ending = endingOf(this.draft)): unknown {
    const { localize, draft } = this;
    const field = ownField('ending', localize, {
      kind: 'list',
      options: Object.fromEntries(
        endings.map((each) => [each, localize.text(texts[`ending.${each}`])]),
      ),
      help: ending === 'none' ? '' : localize.text(texts[`ending.${ending}Help`]),
    });
    // A lesson's results can be read only together with the lesson.
    const page = asOwnPage(draft, localize);
    const query =
      page.tag === LESSON_TAG
        ? `?${new URLSearchParams({ lesson: JSON.stringify(lessonOf(page)) })}`
        : '';
    return html`<div class="ending">
      ${renderField(field, { ...this.formWith(), values: { ending } })}
      <a class="help" href="#results${query}" ?hidden=${ending !== 'hand-in'}>
        ${localize.text(texts['ending.results'])}
      </a>
    </div>`;
  }

  /** Says how long progress lasts, and on a page of ours offers to keep it for each player. */
  protected renderProgress(): unknown {
    const { localize, draft, product } = this;
    const isOwnPage = hasOwnPage(product);
    const isKept =
      !!draft.attributes['storage-key']?.trim() || (isOwnPage && !!draft.answers.players);
    const players = renderField(ownField('players', localize, { kind: 'flag' }), this.formWith());
    return [isOwnPage ? players : nothing, isKept ? this.#warnOfSafari() : this.#offerToKeep()];
  }

  #warnOfSafari(): TemplateResult {
    const { localize, product } = this;
    return product.kind === 'frame'
      ? html`<p class="notice">${localize.text(texts['progress.safariFrame'])}</p>`
      : html`<p class="help">${localize.text(texts['progress.safariWeek'])}</p>`;
  }

  #offerToKeep(): unknown {
    const { localize, draft } = this;
    if (!isAdaptive(embedOf(withShortList(draft)))) return nothing;
    const keep = () => {
      // The button that was pressed is about to go.
      this.querySelector<HTMLElement>('select, input')?.focus();
      const attributes = withOption(draft.attributes, 'storage-key', PRACTICE_KEY);
      this.onChange({ ...draft, attributes });
    };
    return html`<div class="notice row">
      <p>${localize.text(texts['progress.notKept'])}</p>
      <button class="button" @click=${keep}>${localize.text(texts['progress.keep'])}</button>
    </div>`;
  }

  protected tell(outcome: Phrase | Error): void {
    this.#outcome = outcome;
    this.requestUpdate();
  }

  /** Makes something, and says how that went. */
  protected async make(task: () => Promise<Phrase | undefined>): Promise<void> {
    this.tell([texts['card.making']]);
    this.#outcome = await task().catch((error: Error) => error);
    this.requestUpdate();
  }
}
