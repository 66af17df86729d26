import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../core/lists.js';
import { attempt, Problem } from '../../core/problem.js';
import { checkPuzzle } from '../../games/sudoku-board/check-puzzle.js';
import { sizeOf, type Grid } from '../../games/sudoku-board/grid.js';
import { messages } from '../../games/sudoku-board/messages.js';
import { parsePuzzles, rate } from '../../games/sudoku-board/rules.js';
import { author } from '../../games/sudoku-board/locales/en.js';
import { count, Part, valueOf } from '../view.js';

/** As many as fit in a link. */
export const MAX_CHOSEN = 50;
const PAGE_LENGTH = 6;
const MAX_FILE_SIZE = 10 * 2 ** 20;

/** Windows saves "Unicode text" as UTF-16, which only its first two bytes reveal. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

function drawPuzzle(grid: Grid): TemplateResult {
  const size = sizeOf(grid);
  const side = size * 10;
  const lines = (across: number, down: number) => [
    ...range(size / across + 1).map((i) => `M${i * across * 10} 0v${side}`),
    ...range(size / down + 1).map((i) => `M0 ${i * down * 10}h${side}`),
  ];
  return html`<svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
    <path d=${lines(1, 1).join('')} />
    <path class="box" d=${lines(size === 4 ? 2 : 3, size === 9 ? 3 : 2).join('')} />
    ${grid.map(
      (digit, cell) =>
        svg`<text x=${(cell % size) * 10 + 5} y=${Math.floor(cell / size) * 10 + 7.7}>${digit || ''}</text>`,
    )}
  </svg>`;
}

/** Reads pasted text or a file, and lets the author choose among its puzzles. */
export class PuzzlePicker extends Part {
  static override properties = { puzzle: {}, problem: {} };

  /** The `puzzle` attribute: a line of digits for each chosen puzzle. */
  declare puzzle: string;
  /** What the builder found wrong with that. */
  declare problem: string | undefined;
  /** `trouble` is why there is no puzzle, when the author meant there to be one. */
  declare onChange: (puzzle: string, trouble?: string) => void;

  #text = '';
  #fileName = '';
  #grids: Grid[] = [];
  #chosen: number[] = [];
  #page = 0;
  #reported = '';
  /** Rating a hard puzzle is slow enough to feel on every render. */
  readonly #verdicts = new WeakMap<Grid, string | Problem>();

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has('puzzle') || this.puzzle === this.#reported) return;
    // These puzzles came from the address, so all of them were chosen.
    this.#fileName = '';
    this.#parse((this.#text = this.#reported = this.puzzle));
    this.#chosen = range(this.#grids.length);
  }

  protected override render(): TemplateResult {
    const { problem } = this;
    return html`<div class="stack">
      <div class="field">
        <label for="field-puzzle">${author['puzzle.label']}</label>
        <textarea
          id="field-puzzle"
          rows="3"
          wrap="off"
          spellcheck="false"
          placeholder=${this.#fileName ? `From ${this.#fileName}` : 'Paste it here'}
          aria-describedby="field-puzzle-help field-puzzle-problem"
          aria-invalid=${!!problem}
          .value=${live(this.#text)}
          @input=${(event: Event) => this.#read(valueOf(event))}
        ></textarea>
        ${problem ? html`<p class="problem" id="field-puzzle-problem" role="alert">${problem}</p>` : nothing}
        <p class="help" id="field-puzzle-help">${author['puzzle.help']}</p>
      </div>
      <div class="row">
        <label class="button choice">
          Open a puzzle file <input type="file" @change=${this.#onFile} />
        </label>
        <button
          class="button"
          aria-disabled=${!this.#text && !this.#fileName}
          @click=${() => this.#read('')}
        >
          Clear
        </button>
      </div>
      <p role="status" class=${this.#grids.length ? '' : 'unseen'}>${this.#tally}</p>
      ${this.#grids.length > 1 ? this.#renderList() : nothing}
    </div>`;
  }

  get #tally(): string {
    const { length } = this.#grids;
    const found = `${count(length, 'puzzle')} found`;
    if (length < 2) return length ? `${found}.` : '';
    return `${found}, ${this.#chosen.length} chosen. Choose up to ${MAX_CHOSEN}: “New game” deals the next.`;
  }

  #renderList(): TemplateResult {
    const { length } = this.#grids;
    const first = this.#page * PAGE_LENGTH;
    const shown = range(Math.min(PAGE_LENGTH, length - first)).map((i) => first + i);
    const turn = (label: string, page: number) => {
      const isThere = page >= 0 && page * PAGE_LENGTH < length;
      const onClick = () => {
        if (isThere) this.#page = page;
        this.requestUpdate();
      };
      return html`<button class="button" aria-disabled=${!isThere} @click=${onClick}>
        ${label}
      </button>`;
    };
    return html`<fieldset class="puzzles" aria-label="Puzzles to use">
        ${shown.map((index) => this.#renderPuzzle(index))}
      </fieldset>
      <div class="row">
        ${length > PAGE_LENGTH ? [turn('Earlier', this.#page - 1), turn('Later', this.#page + 1)] : nothing}
        <button class="button" @click=${() => this.#choose(range(Math.min(length, MAX_CHOSEN)))}>
          ${length > MAX_CHOSEN ? `Choose the first ${MAX_CHOSEN}` : 'Choose all'}
        </button>
      </div>`;
  }

  #renderPuzzle(index: number): TemplateResult {
    const grid = this.#grids[index]!;
    const verdict =
      this.#verdicts.get(grid) ?? attempt(() => checkPuzzle(grid) && rate(grid).difficulty);
    this.#verdicts.set(grid, verdict);
    const isChosen = this.#chosen.includes(index);
    const others = this.#chosen.filter((other) => other !== index);
    return html`<label class="tile">
      <input
        type="checkbox"
        .checked=${live(isChosen)}
        @change=${() => this.#choose(isChosen ? others : [...others, index])}
      />
      <span>No. ${index + 1} <small>${verdict instanceof Problem ? nothing : verdict}</small></span>
      ${drawPuzzle(grid)}
      ${verdict instanceof Problem ? html`<small class="fault">${verdict.message}</small>` : nothing}
    </label>`;
  }

  readonly #onFile = async ({ target }: { target: HTMLInputElement }) => {
    const [file] = target.files!;
    if (!file) return;
    // Opening the same file again, once corrected, must count as a change.
    target.value = '';
    const text =
      file.size > MAX_FILE_SIZE
        ? new Problem([messages.puzzleTooLong])
        : await textOf(file).catch(() => new Error('It could not be read.'));
    this.#read(text, file.name);
  };

  #read(text: string | Error, fileName = ''): void {
    // A file of 100,000 puzzles would choke the text box, so only its name is shown.
    this.#text = fileName ? '' : (text as string);
    this.#fileName = fileName;
    const trouble = this.#parse(text);
    if (this.#grids.length) return this.#choose([0]);
    this.#report('', trouble && (fileName ? `${fileName}: ${trouble}` : trouble));
  }

  /** Returns what is wrong with the text, if anything. */
  #parse(text: string | Error): string | undefined {
    const isBlank = text === '' && !this.#fileName;
    const found = text instanceof Error ? text : isBlank ? [] : attempt(() => parsePuzzles(text));
    this.#grids = found instanceof Error ? [] : found;
    this.#chosen = [];
    this.#page = 0;
    return found instanceof Error ? found.message : undefined;
  }

  #choose(chosen: number[]): void {
    this.#chosen = chosen.sort((a, b) => a - b);
    const puzzle = chosen.map((index) => this.#grids[index]!.join('')).join('\n');
    const isTooMany = chosen.length > MAX_CHOSEN;
    this.#report(
      puzzle,
      isTooMany || !chosen.length ? `Choose from 1 to ${MAX_CHOSEN} puzzles.` : undefined,
    );
  }

  #report(puzzle: string, trouble: string | undefined): void {
    this.onChange((this.#reported = puzzle), trouble);
    this.requestUpdate();
  }
}

customElements.define('puzzle-picker', PuzzlePicker);
