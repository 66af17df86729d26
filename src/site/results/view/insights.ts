import { html, nothing, type TemplateResult } from 'lit';
import { CATALOG } from '../../../games/catalog.js';
import { builderLink } from '../../builder/draft.js';
import { texts as siteTexts } from '../../messages.js';
import { SiteElement, valueOf } from '../../view.js';
import { followUpsOf, missedIn, questionColumnsOf, spreadOf } from '../marking/analysis.js';
import type { Missed, QuestionColumn } from '../marking/analysis.js';
import type { Assignment, Entry } from '../marking/markbook.js';
import { texts } from '../messages.js';
import { labelOf, nameOf } from '../words.js';
import { exhibitsOf } from './exhibit.js';

const MAX_MISSED_SHOWN = 10;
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
      <h2>${localize.text(texts.closerLook)}</h2>
      <div class="field" ?hidden=${assignments.length < 2}>
        <label for="activity">${localize.text(texts.activity)}</label>
        <select id="activity" @change=${choose}>
          ${assignments.map((own, i) => html`<option value=${i} .selected=${own === chosen}>${labelOf(own, localize)} (${localize.number(own.entries.length)})</option>`)}
        </select>
      </div>
      ${wouldSeedHelp(columns[0]) ? html`<p class="notice">${localize.text(siteTexts['seed.advice'])}</p>` : nothing}
      <div class="findings">
        ${this.#renderSpread(entries)}${columns.length ? this.#renderMissed(missedIn(entries)) : nothing}
      </div>
      ${this.#renderPupils(entries, columns)}
    </section>`;
  }

  #renderSpread(entries: Entry[]): unknown {
    const { localize } = this;
    const spread = spreadOf(entries, localize);
    if (!spread) return nothing;
    const { lowest, median, highest, bands } = spread;
    const most = Math.max(...bands.map(({ count }) => count));
    return html`<div class="stack">
      <h3>${localize.text(texts.spread)}</h3>
      <p>${localize.text(texts.spreadFigures, { lowest, median, highest })}</p>
      <dl class="spread">
        ${bands.map(
          ({ label, count }) =>
            html`<dt>${label}</dt>
              <dd .style=${`--share: ${count / most}`}>${localize.number(count)}</dd>`,
        )}
      </dl>
    </div>`;
  }

  #renderMissed(missed: Missed[]): TemplateResult {
    const { localize } = this;
    const renderOne = ({ asked: { question }, count, wrong, wrongAnswers }: Missed) =>
      html`<li>
        <b><bdi>${question.prompt}</bdi></b>
        <span class="help">${localize.text(texts.wrongOf, { wrong, count })}</span>
        <dl>
          <dt>${localize.text(texts.rightAnswer)}</dt>
          <dd class="right"><bdi>${question.expected}</bdi></dd>
          ${wrongAnswers.length ? html`<dt>${localize.text(texts.wrongAnswers)}</dt>` : nothing}
          ${wrongAnswers.map(({ answer, count }) => html`<dd class="wrong"><bdi>${answer}</bdi> <small>(${localize.number(count)})</small></dd>`)}
        </dl>
      </li>`;
    return html`<div class="stack">
      <h3>${localize.text(texts.mostMissed)}</h3>
      ${
        missed.length
          ? html`${this.#renderFollowUp(missed)}
              <ol class="missed">
                ${missed.slice(0, MAX_MISSED_SHOWN).map(renderOne)}
              </ol>`
          : html`<p>${localize.text(texts.noneMissed)}</p>`
      }
    </div>`;
  }

  /** Questions from several games make a lesson. */
  #renderFollowUp(missed: Missed[]): unknown {
    const { localize } = this;
    const [first, ...others] = followUpsOf(missed);
    if (!first) return nothing;
    const title = localize.text(texts.followUpTitle);
    const steps = [first, ...others].map(({ tag, attributes }) => ({ game: tag, attributes }));
    const link = others.length
      ? builderLink({ lesson: { title, steps } })
      : builderLink(first, title);
    return html`<p class="row">
      <a class="button primary" href=${link}>${localize.text(texts.followUp)}</a>
      <span class="help">${localize.text(texts.followUpHelp)}</span>
    </p>`;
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
            <b><bdi>${nameOf(pupil, localize)}</bdi></b
            >${exhibit}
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
        ${isRight ? nothing : html`<bdi>${answer}</bdi>`}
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
