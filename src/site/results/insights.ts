import { html, nothing, type TemplateResult } from 'lit';
import { builderLink } from '../builder/link.js';
import { texts as siteTexts } from '../messages.js';
import { SiteElement, valueOf } from '../view.js';
import { byActivity, columnsOf, followUpsOf, missedIn, spreadOf } from './analysis.js';
import type { Column, Missed } from './analysis.js';
import { texts } from './messages.js';
import { nameOf, type PupilRow } from './rows.js';

const MAX_MISSED_SHOWN = 10;
/** The grid grows by about this many cells at a time, since a year group's would be slow to draw. */
const CELLS_AT_A_TIME = 2000;
/** A whole class is shown at once, however many questions there are. */
const MIN_ROWS_AT_A_TIME = 40;

/** Who needs help with what, in one game or lesson at a time. */
export class Insights extends SiteElement {
  static override properties = { rows: { attribute: false } };

  /** In the order that the grid lists them. */
  rows: readonly PupilRow[] = [];
  #activity: string | undefined;
  #pagesShown = 1;

  protected override render(): unknown {
    const { localize } = this;
    const activities = byActivity(this.rows).filter((rows) =>
      rows.some(({ best: { played } }) => played.score !== null || played.asked.length),
    );
    const activityOf = (rows: PupilRow[]) => rows[0]!.best.played.activity;
    const rows = activities.find((own) => activityOf(own) === this.#activity) ?? activities[0];
    if (!rows) return nothing;
    // Sorting the pupils must not bring another game to the fore.
    this.#activity = activityOf(rows);
    const choose = (event: Event) => {
      this.#activity = activityOf(activities[+valueOf(event)]!);
      this.#pagesShown = 1;
      this.requestUpdate();
    };
    const columns = columnsOf(rows, localize);
    return html`<section class="step stack insights">
      <h2>${localize.text(texts.help)}</h2>
      <div class="field" ?hidden=${activities.length < 2}>
        <label for="activity">${localize.text(texts.activity)}</label>
        <select id="activity" @change=${choose}>
          ${activities.map((own, i) => html`<option value=${i} .selected=${own === rows}>${own[0]!.best.played.label} (${localize.number(own.length)})</option>`)}
        </select>
      </div>
      ${
        columns[0] && columns[0].prompt === undefined
          ? html`<p class="notice">${localize.text(siteTexts['seed.advice'])}</p>`
          : nothing
      }
      <div class="findings">
        ${this.#renderSpread(rows)}${columns.length ? this.#renderMissed(missedIn(rows)) : nothing}
      </div>
      ${columns.length ? this.#renderGrid(rows, columns) : nothing}
    </section>`;
  }

  #renderSpread(rows: PupilRow[]): unknown {
    const { localize } = this;
    const spread = spreadOf(rows, localize);
    if (!spread) return nothing;
    const { lowest, median, highest, bands } = spread;
    const most = Math.max(...bands.map(({ count }) => count));
    return html`<div class="stack">
      <h3>${localize.text(texts.spread)}</h3>
      <p>
        ${localize.text(texts.spreadFigures, {
          lowest: localize.percent(lowest),
          median: localize.percent(median),
          highest: localize.percent(highest),
        })}
      </p>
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

  #renderGrid(rows: PupilRow[], columns: Column[]): TemplateResult {
    const { localize } = this;
    const page = Math.max(Math.ceil(CELLS_AT_A_TIME / columns.length), MIN_ROWS_AT_A_TIME);
    const shown = rows.slice(0, this.#pagesShown * page);
    const [right, wrong] = [texts.right, texts.wrong].map((text) => localize.text(text));
    const renderCell = ({ cells, prompt }: Column, row: PupilRow) => {
      const question = cells.get(row)?.question;
      if (!question) return html`<td></td>`;
      const { isRight, answer } = question;
      return html`<td class=${isRight ? 'right' : 'wrong'}>
        <span role="img" aria-label=${(isRight ? right : wrong)!}>${isRight ? '✓' : '✗'}</span>
        ${isRight ? nothing : html`<bdi>${answer}</bdi>`}
        ${isRight || question.prompt === prompt ? nothing : html`<small><bdi>${question.prompt}</bdi></small>`}
      </td>`;
    };
    const showMore = () => {
      this.#pagesShown++;
      this.requestUpdate();
      this.querySelector<HTMLElement>('.grid')!.focus({ preventScroll: true });
    };
    return html`<h3 id="grid-heading">${localize.text(texts.grid)}</h3>
      <p class="help">${localize.text(texts.gridHelp)}</p>
      <div class="grid" role="region" tabindex="0" aria-labelledby="grid-heading">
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
              (row) =>
                html`<tr>
                  <th scope="row"><bdi>${nameOf(row, localize)}</bdi></th>
                  ${columns.map((column) => renderCell(column, row))}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <p ?hidden=${shown.length === rows.length}>
        <button class="button" @click=${showMore}>${localize.text(texts.showMore)}</button>
      </p>`;
  }
}

customElements.define('class-insights', Insights);
