import { html, nothing, type TemplateResult } from 'lit';
import { Problem } from '../../core/problem.js';
import { format } from '../../core/text.js';
import { CATALOG } from '../../games/catalog.js';
import { parseHandIns } from '../../hosts/hand-in.js';
import { inSlices } from '../../ui/slices.js';
import { download } from '../files.js';
import { count, orError, valueOf, View } from '../view.js';
import { writeCsv } from './csv.js';
import { marking, nameOf, othersWith, tableOf, type Marked, type Played } from './marking.js';
import { Replay } from './replay.js';

/** A year group's worth. The table is slow to draw well beyond this. */
export const MAX_RESULTS = 1000;

const COLUMNS = ['Name', 'Game', 'Settings', 'Time', 'Result', 'Score', 'Moves'];

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/** The teacher's side of handing in: a class's pasted results as a table. */
export class Results extends View {
  readonly #replay = new Replay();
  #text = '';
  #marked: Marked[] = [];
  #problem: string | undefined;
  #isMarking = false;

  protected override render(): TemplateResult {
    const save = () => download('class-results.csv', writeCsv(tableOf(this.#marked)), 'text/csv');
    return html`<div class="lede">
        <h1 tabindex="-1">Class results</h1>
        <p>
          <a href="#build">Give your class a link to a game.</a> At the end, each pupil copies one
          line and sends it to you. Paste them all here: nothing leaves your browser.
        </p>
      </div>
      <div class="step stack">
        <div class="field">
          <label for="hand-ins">What your pupils sent</label>
          <textarea
            id="hand-ins"
            rows="6"
            wrap="off"
            spellcheck="false"
            placeholder="game-widgets | name | record"
            aria-describedby="hand-ins-help"
            aria-invalid=${!!this.#problem}
            @input=${(event: Event) => this.#mark(valueOf(event))}
          ></textarea>
          <p class="help" id="hand-ins-help">
            Whole mails and chats will do. Each game is played again from its moves to work out the
            result. A result made in a browser can still be forged, so use this for practice and
            homework, not exams.
          </p>
        </div>
        ${this.#problem ? html`<p class="problem" role="alert">${this.#problem}</p>` : nothing}
        <div class="row tally">
          <p role="status">${this.#tally}</p>
          <button class="button primary" ?hidden=${!this.#marked.length} @click=${save}>
            Download as CSV
          </button>
        </div>
        ${this.#marked.length ? this.#renderTable() : nothing}
      </div>
      ${this.#replay}`;
  }

  get #tally(): string {
    const marked = this.#marked;
    if (this.#isMarking) return 'Working out the results…';
    if (!marked.length) return '';
    const copied = marked.filter(({ copies }) => copies.length > 1).length;
    const refused = marked.filter(({ played }) => played instanceof Problem).length;
    return [
      count(marked.length, 'result'),
      copied && `${copied} with an identical record`,
      refused && `${refused} unreadable`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  #renderTable(): TemplateResult {
    return html`<table aria-label="Results">
      <thead>
        <tr>
          ${COLUMNS.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${this.#marked.map((entry) => this.#renderRow(entry))}
      </tbody>
    </table>`;
  }

  #renderRow(entry: Marked): TemplateResult {
    const { played } = entry;
    const name = nameOf(entry);
    if (played instanceof Problem) {
      return html`<tr class="refused">
        <th scope="row"><bdi>${name}</bdi></th>
        <td colspan=${COLUMNS.length - 1}>${played.message} Ask for it again.</td>
      </tr>`;
    }
    const others = othersWith(entry);
    return html`<tr class=${others ? 'copied' : ''}>
      <th scope="row">
        <bdi>${name}</bdi>
        ${others ? html`<span class="flagged">Same record as <bdi>${others}</bdi></span>` : nothing}
      </th>
      ${this.#renderCells(name, played)}
    </tr>`;
  }

  #renderCells(name: string, played: Played): TemplateResult {
    const { tag, settings, seconds, outcome, percent } = played;
    return html`<td data-column="Game">${format([CATALOG[tag].title])}</td>
      <td data-column="Settings" class="settings">${settings}</td>
      <td data-column="Time">${clock(seconds)}</td>
      <td data-column="Result">${outcome}</td>
      <td data-column="Score"><b>${percent === null ? 'None' : `${percent}%`}</b></td>
      <td>
        <button class="button" @click=${() => this.#replay.open(name, played)}>
          Step through<span class="unseen"> the game of ${name}</span>
        </button>
      </td>`;
  }

  async #mark(text: string): Promise<void> {
    this.#text = text;
    this.#problem = undefined;
    this.#isMarking = true;
    this.requestUpdate();
    const found = orError(() => parseHandIns(text));
    const handIns = found instanceof Error || found.length > MAX_RESULTS ? [] : found;
    const marked = await inSlices(marking(handIns), () => text === this.#text);
    if (!marked) return;

    if (found instanceof Error) this.#problem = found.message;
    else if (found.length > MAX_RESULTS)
      this.#problem = `That is too many. Paste up to ${count(MAX_RESULTS, 'result')} at a time.`;
    else if (!found.length && text.trim())
      this.#problem = 'There is no result in this text. Each one begins with “game-widgets |”.';
    this.#marked = marked;
    this.#isMarking = false;
    this.requestUpdate();
  }
}
