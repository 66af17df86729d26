import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SiteElement } from '../../view.js';
import type { Entry, Markbook, Pupil } from '../marking/markbook.js';
import { texts } from '../messages.js';
import { nameOf, othersWith, refusalOf } from '../words.js';
import { BY_NAME, columnsOf, sorted, type Column } from './columns.js';

/** A year group's table is drawn over several frames, so that the page never stalls. */
const ROWS_AT_A_TIME = 125;

/** One row for each pupil, and a column for each day or piece of work. */
export class PupilsTable extends SiteElement {
  static override properties = { markbook: { attribute: false } };

  markbook: Markbook = { pupils: [], assignments: [] };
  onOpen: (entry: Entry) => void = () => {};
  #sorting = BY_NAME;
  #rowCount = ROWS_AT_A_TIME;

  /** The pupils in the order shown. */
  get pupils(): Pupil[] {
    const { markbook, localize } = this;
    const columns = columnsOf(markbook.assignments, localize);
    return sorted(markbook.pupils, columns, this.#sorting, localize);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('markbook')) this.#rowCount = ROWS_AT_A_TIME;
  }

  protected override render(): TemplateResult {
    const { localize, markbook } = this;
    const columns = columnsOf(markbook.assignments, localize);
    const rows = this.pupils
      .slice(0, this.#rowCount)
      .map((pupil) => guard([pupil, localize], () => this.#renderRow(pupil, columns)));
    return html`<div class="scrolls" role="region" tabindex="0" aria-labelledby="pupils-heading">
      <table
        class="pupils ${markbook.assignments.length > 1 ? 'several' : ''}"
        aria-label=${localize.text(texts.pupils)}
      >
        <thead>
          <tr>
            ${this.#renderSortable({ id: BY_NAME.by, heading: localize.text(texts.name) })}
            ${columns.map((column) => (column.sortValue ? this.#renderSortable(column) : html`<th scope="col">${column.heading}</th>`))}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`;
  }

  protected override updated(): void {
    if (this.#rowCount >= this.markbook.pupils.length) return;
    const drawn = this.#rowCount;
    // By the timeout, this frame has been painted.
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (this.#rowCount === drawn) this.#rowCount += ROWS_AT_A_TIME;
        this.requestUpdate();
      }),
    );
  }

  #renderSortable({ id, heading, note }: Pick<Column, 'id' | 'heading' | 'note'>): TemplateResult {
    const { by, isDescending } = this.#sorting;
    const sort = () => {
      this.#sorting = { by: id, isDescending: by === id && !isDescending };
      this.#rowCount = ROWS_AT_A_TIME;
      this.requestUpdate();
    };
    const order = isDescending ? 'descending' : 'ascending';
    return html`<th scope="col" aria-sort=${by === id ? order : nothing}>
      <button title=${this.localize.text(texts.sortBy)} @click=${sort}>
        <bdi>${heading}</bdi>
      </button>
      ${note ? html`<small><bdi>${note}</bdi></small>` : nothing}
    </th>`;
  }

  #renderRow(pupil: Pupil, columns: readonly Column[]): TemplateResult {
    const { localize } = this;
    const { sender, entries, refused, isUnlisted } = pupil;
    const copies = [...entries.values()].flatMap((entry) => othersWith(entry, localize) || []);
    const refusals = refused.map(({ problem }) => refusalOf(problem, localize));
    const notes = [
      ...(sender && sender !== pupil.name ? [localize.text(texts.sentBy, { sender })] : []),
      ...copies.map((names) => localize.text(texts.sameAs, { names })),
      ...(isUnlisted ? [localize.text(texts.unlisted)] : []),
      ...(entries.size ? refusals : []),
    ];
    const whyEmpty = [...new Set(refusals)].join(' ') || localize.text(texts.notHandedIn);
    return html`<tr
      class=${copies.length ? 'copied' : !entries.size && refused.length ? 'refused' : nothing}
    >
      <th scope="row">
        <bdi>${nameOf(pupil, localize)}</bdi>
        ${[...new Set(notes)].map((note) => html`<small>${note}</small>`)}
      </th>
      ${
        entries.size
          ? columns.map((column) => html`<td>${column.render(pupil, this.onOpen)}</td>`)
          : html`<td class="empty" colspan=${columns.length || 1}>${whyEmpty}</td>`
      }
    </tr>`;
  }
}

customElements.define('pupils-table', PupilsTable);
