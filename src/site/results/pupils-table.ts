import { html, nothing, type TemplateResult } from 'lit';
import type { Localize } from '../../kit/kernel/localize.js';
import { texts } from './messages.js';
import {
  isRead,
  nameOf,
  othersWith,
  refusalOf,
  type PupilRow,
  type Row,
  type Sorting,
} from './rows.js';

const COLUMNS = [
  'name',
  'game',
  'settings',
  'time',
  'result',
  'best',
  'latest',
  'tries',
  'moves',
] as const;
type ColumnName = (typeof COLUMNS)[number];

const isSortable = (column: ColumnName): column is Sorting['column'] =>
  !['settings', 'result', 'moves'].includes(column);

interface PupilsTable {
  rows: readonly Row[];
  sorting: Sorting | undefined;
  sortBy(column: Sorting['column']): void;
  stepThrough(row: PupilRow): void;
}

function renderHeading(column: ColumnName, table: PupilsTable, localize: Localize) {
  const label = localize.text(texts[column]);
  if (!isSortable(column)) return html`<th scope="col">${label}</th>`;
  const { sorting } = table;
  const order = sorting?.isDescending ? 'descending' : 'ascending';
  return html`<th scope="col" aria-sort=${sorting?.column === column ? order : nothing}>
    <button title=${localize.text(texts.sortBy)} @click=${() => table.sortBy(column)}>
      ${label}
    </button>
  </th>`;
}

/** The time, result and moves of a row are those of its best try. */
export function renderPupils(table: PupilsTable, localize: Localize): TemplateResult {
  const labels = Object.fromEntries(
    COLUMNS.map((column) => [column, localize.text(texts[column])]),
  );
  const [stepThrough, noScore] = [texts.stepThrough, texts.noScore].map((text) =>
    localize.text(text),
  );
  const percents = new Intl.NumberFormat(localize.formats, { style: 'percent' });
  const percent = (score: number | null) => (score === null ? noScore : percents.format(score));
  const note = (text: string) => html`<span class="flagged">${text}</span>`;

  const renderRow = (row: Row) => {
    const name = nameOf(row, localize);
    const sender = row.sender ? note(localize.text(texts.sentBy, { sender: row.sender })) : nothing;
    if (!isRead(row)) {
      return html`<tr class="refused">
        <th scope="row"><bdi>${name}</bdi>${sender}</th>
        <td colspan=${COLUMNS.length - 1}>${refusalOf(row, localize)}</td>
      </tr>`;
    }
    const { title, settings, timePlayed, outcome, score } = row.best.played;
    const names = othersWith(row, localize);
    return html`<tr class=${names ? 'copied' : nothing}>
      <th scope="row">
        <bdi>${name}</bdi>${sender}${names ? note(localize.text(texts.sameAs, { names })) : nothing}
      </th>
      <td data-column=${labels.game!}><bdi>${title}</bdi></td>
      <td data-column=${labels.settings!} class="settings">${settings}</td>
      <td data-column=${labels.time!}>${localize.duration(timePlayed)}</td>
      <td data-column=${labels.result!}>${outcome}</td>
      <td data-column=${labels.best!}><b>${percent(score)}</b></td>
      <td data-column=${labels.latest!}>${percent(row.latest.played.score)}</td>
      <td data-column=${labels.tries!}>${localize.number(row.tries.length)}</td>
      <td>
        <button
          class="button"
          aria-label="${stepThrough!}: ${name}"
          @click=${() => table.stepThrough(row)}
        >
          ${stepThrough}
        </button>
      </td>
    </tr>`;
  };

  return html`<table class="pupils" aria-label=${localize.text(texts.pupils)}>
    <thead>
      <tr>
        ${COLUMNS.map((column) => renderHeading(column, table, localize))}
      </tr>
    </thead>
    <tbody>
      ${table.rows.map(renderRow)}
    </tbody>
  </table>`;
}
