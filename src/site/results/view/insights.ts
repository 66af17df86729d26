import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG } from '../../../games/catalog.js';
import { texts as siteTexts } from '../../messages.js';
import { SiteElement, valueOf } from '../../view.js';
import { questionColumnsOf, type QuestionColumn } from '../marking/analysis.js';
import type { Assignment, Entry } from '../marking/markbook.js';
import { texts } from '../messages.js';
import { labelOf, nameOf, scoreInWords } from '../words.js';
import { exhibitsOf } from './exhibit.js';
import { renderMissed, renderSpread } from './findings.js';

/** The grid grows by about this many cells at a time, since a year group's would be slow to draw. */
const CELLS_AT_A_TIME = 2000;
/** A whole class is shown at once, however many questions there are. */
const MIN_ROWS_AT_A_TIME = 40;

/** Whether pupils began with different questions by chance, and not for what each of them knows. */
function wouldSeedHelp(first: QuestionColumn | undefined): boolean {
  if (!first || first.prompt !== undefined) return false;
  const { tag, given } = [...first.cells.values()][0]!;
  return !CATALOG[tag].game.learning?.isOn(given.deal.settings);
}

/** A closer look at one assignment at a time. */
export class Insights extends SiteElement {
  static override properties = { assignments: { attribute: false } };

  assignments: readonly Assignment[] = [];
  #chosenId: string | undefined;
  #pagesShown = 1;

  protected override render(): unknown {
    const { localize } = this;
    const assignments = this.assignments.filter(({ entries }) =>
      entries.some(({ best: { played } }) => played.score !== null || played.asked.length),
    );
    const chosen = assignments.find(({ id }) => id === this.#chosenId) ?? assignments.at(-1);
    if (!chosen) return nothing;
    const choose = (event: Event) => {
      this.#chosenId = assignments[+valueOf(event)]!.id;
      this.#pagesShown = 1;
      this.requestUpdate();
    };
    const { compare } = new Intl.Collator(localize.locale, { numeric: true });
    const entries = [...chosen.entries].sort((a, b) => compare(a.pupil.name, b.pupil.name));
    const columns = questionColumnsOf(entries, localize);
    return html`<section class="step stack insights">
      <header class="row">
        <h2>${localize.text(texts.closerLook)}</h2>
        <select
          aria-label=${localize.text(texts.activity)}
          ?hidden=${assignments.length < 2}
          @change=${choose}
        >
          ${assignments.map((own, i) => html`<option value=${i} .selected=${own === chosen}>${labelOf(own, localize)} (${localize.number(own.entries.length)})</option>`)}
        </select>
      </header>
      ${wouldSeedHelp(columns[0]) ? html`<p class="notice">${localize.text(siteTexts['seed.advice'])}</p>` : nothing}
      <div class="findings">
        ${renderSpread(entries, localize)}${columns.length ? renderMissed(entries, localize) : nothing}
      </div>
      ${this.#renderPupils(entries, columns)}
    </section>`;
  }

  /** What each pupil answered and made, for as many pupils as have been asked for. */
  #renderPupils(entries: Entry[], columns: QuestionColumn[]): unknown {
    const { localize } = this;
    const page = Math.max(
      Math.ceil(CELLS_AT_A_TIME / (columns.length || Infinity)),
      MIN_ROWS_AT_A_TIME,
    );
    const shown = entries.slice(0, this.#pagesShown * page);
    const exhibits = shown.flatMap(({ pupil, best }) =>
      exhibitsOf(best.played, localize).map(
        (exhibit) =>
          html`<li class="sheet">
            <p>
              <b><bdi>${nameOf(pupil, localize)}</bdi></b> ${scoreInWords(best.played, localize)}
            </p>
            ${exhibit}
          </li>`,
      ),
    );
    if (!exhibits.length && !columns.length) return nothing;
    const showMore = () => {
      this.#pagesShown++;
      this.requestUpdate();
      this.querySelector<HTMLElement>('.grid, .exhibits')!.focus({ preventScroll: true });
    };
    return html`${
        exhibits.length
          ? html`<h3>${localize.text(texts.made)}</h3>
              <ul class="exhibits" tabindex="-1">
                ${exhibits}
              </ul>`
          : nothing
      }
      ${columns.length ? this.#renderGrid(shown, columns) : nothing}
      <p ?hidden=${shown.length === entries.length}>
        <button class="button" @click=${showMore}>${localize.text(texts.showMore)}</button>
      </p>`;
  }

  #renderGrid(shown: Entry[], columns: QuestionColumn[]): TemplateResult {
    const { localize } = this;
    const [right, wrong] = [texts.right, texts.wrong].map((text) => localize.text(text));
    const renderCell = ({ cells, prompt }: QuestionColumn, entry: Entry) => {
      const question = cells.get(entry)?.question;
      if (!question) return html`<td></td>`;
      const { isRight, answer } = question;
      return html`<td class=${isRight ? 'right' : 'wrong'}>
        <span role="img" aria-label=${(isRight ? right : wrong)!}>${isRight ? '✓' : '✗'}</span>
        ${isRight ? nothing : html`<bdi class="answer" title=${answer}>${answer}</bdi>`}
        ${isRight || question.prompt === prompt ? nothing : html`<small><bdi>${question.prompt}</bdi></small>`}
      </td>`;
    };
    return html`<h3 id="grid-heading">${localize.text(texts.grid)}</h3>
      <p class="help">${localize.text(texts.gridHelp)}</p>
      <div class="grid scrolls" role="region" tabindex="0" aria-labelledby="grid-heading">
        <table>
          <thead>
            <tr>
              <th scope="col">${localize.text(texts.name)}</th>
              ${columns.map(
                ({ number, prompt }) =>
                  html`<th scope="col">
                    <bdi dir="ltr">${number}</bdi> <small><bdi>${prompt}</bdi></small>
                  </th>`,
              )}
            </tr>
          </thead>
          <tbody>
            ${shown.map(
              (entry) =>
                html`<tr>
                  <th scope="row"><bdi>${nameOf(entry.pupil, localize)}</bdi></th>
                  ${columns.map((column) => renderCell(column, entry))}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>`;
  }
}

customElements.define('class-insights', Insights);
