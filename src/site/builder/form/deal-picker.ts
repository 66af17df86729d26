import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Tag } from '../../../games/catalog.js';
import { inSlices } from '../../../kit/element/slices.js';
import { range } from '../../../kit/kernel/data.js';
import type { Text, Values } from '../../../kit/kernel/text.js';
import { finish, type Work } from '../../../kit/kernel/work.js';
import { readText, takeFile } from '../../files.js';
import { texts } from '../../messages.js';
import { catching, Task } from '../../task.js';
import { messageOf, SiteElement, valueOf } from '../../view.js';
import { judging, knownVerdict, ownDealsOf, readingDeals } from '../own-deals.js';
import { renderProblem, type FormField } from './fields.js';
import { keepSource, latestSource, sourceOf, type Source } from './sources.js';

/** A year of a daily column. */
const MAX_CHOSEN = 366;
/** About as many as fit in a link. */
const CHOSEN_AT_FIRST = 50;
const PAGE_LENGTH = 6;
const MAX_FILE_MEGABYTES = 10;

/** A text of this length is read between two key presses, so the list under it never blinks. */
const MAX_READ_AT_ONCE = 5000;
/** A longer text would choke the text box, and the address. */
const MAX_SHOWN_LENGTH = 50_000;
/** Stands in the draft for a longer text that cannot be read, so that the draft is refused too. */
const UNREADABLE = '…';

type List = { is: 'reading' } | { is: 'read'; lines: string[] } | { is: 'refused'; error: Error };

/** An empty box asks for nothing, but an empty file is a mistake. */
function* readingSource(tag: Tag, { text, fileName }: Source): Work<string[]> {
  return text.trim() || fileName ? yield* readingDeals(tag, text) : [];
}

function* judgingAll(tag: Tag, lines: string[]): Work<void> {
  for (const line of lines) yield* judging(tag, line);
}

/** Reads pasted text or a file, and lets the author choose among the deals in it. */
export class DealPicker extends SiteElement {
  static override properties = { tag: {}, field: {}, value: {}, problem: {} };

  declare tag: Tag;
  declare field: FormField;
  declare fieldId: string;
  /** The setting: a line for each chosen deal, or the text itself while that cannot be read. */
  declare value: string;
  /** What the builder found wrong with that. */
  declare problem: string | undefined;
  declare onChange: (value: string) => void;

  #source: Source = { text: '', fileName: '' };
  #list: List = { is: 'read', lines: [] };
  #reported: string | undefined;
  /** Whether each deal was ticked when it was last in the list, which an edit must not undo. */
  readonly #ticks = new Map<string, boolean>();
  /** The choice that a preset has put aside. */
  #chosenBefore: number[] = [];
  #page = 0;
  /** Why the last file was not opened. The list before it stays. */
  #fileError: { name: string; error: Error } | undefined;
  readonly #judging = new Task<void>(this);

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has('value') && this.value !== this.#reported) this.#follow(this.value);
    if (changes.has('problem')) this.#turnToBadDeal();
  }

  /** Shows the list that a value came from. With no value, the last list stays, with none ticked. */
  #follow(value: string): void {
    const { tag } = this;
    const source = (value ? sourceOf(tag, value) : latestSource(tag)) ?? {
      text: value,
      fileName: '',
    };
    this.#reported = value;
    this.#ticks.clear();
    this.#chosenBefore = value ? [] : (source.chosen ?? []);
    if (value) keepSource(tag, value, source);
    void this.#read(value ? source : { ...source, chosen: [] }, 'as it is');
  }

  #turnToBadDeal(): void {
    const bad = this.#chosen.find(
      (index) => knownVerdict(this.tag, this.#lines[index]!) instanceof Error,
    );
    if (bad !== undefined) this.#page = Math.floor(bad / PAGE_LENGTH);
  }

  protected override render(): TemplateResult {
    const { localize, field, fieldId: id } = this;
    const { text, fileName } = this.#source;
    const problem = this.#problem;
    const isShown = !fileName && text.length <= MAX_SHOWN_LENGTH;
    const standIn = fileName ? texts['deals.fromFile'] : texts['deals.longText'];
    return html`<div class="stack">
      <div class="field">
        <label class="unseen" for=${id}>${field.label}</label>
        <textarea
          id=${id}
          dir="ltr"
          rows=${isShown ? 10 : 2}
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${localize.text(isShown ? texts['deals.paste'] : standIn, { file: fileName })}
          aria-describedby="${id}-help ${id}-problem"
          aria-invalid=${!!problem}
          .value=${live(isShown ? text : '')}
          @input=${(event: Event) => this.#edit(valueOf(event))}
        ></textarea>
        ${renderProblem(problem, `${id}-problem`)}
        <p class="help" id="${id}-help">${field.help}</p>
      </div>
      <div class="row">
        <label class="button choice">
          ${localize.text(texts['deals.open'])} <input type="file" @change=${this.#onFile} />
        </label>
        ${this.#button(texts['deals.clear'], !!text || !!problem, () =>
          this.#begin({ text: '', fileName: '' }),
        )}
      </div>
      <p role="status" class=${this.#tally ? '' : 'unseen'}>${this.#tally}</p>
      ${this.#lines.length ? this.#renderList() : nothing}
    </div>`;
  }

  get #lines(): string[] {
    return this.#list.is === 'read' ? this.#list.lines : [];
  }

  get #chosen(): number[] {
    return this.#source.chosen ?? range(Math.min(this.#lines.length, MAX_CHOSEN));
  }

  get #problem(): string | undefined {
    const { localize } = this;
    const list = this.#list;
    const { name, error } =
      this.#fileError ??
      (list.is === 'refused' ? { name: this.#source.fileName, error: list.error } : {});
    if (!error) return this.problem;
    const cause = messageOf(error, localize);
    return name ? localize.text(texts['file.refused'], { file: name, cause }) : cause;
  }

  get #tally(): string {
    const say = (text: Text, values?: Values) => this.localize.text(text, values);
    if (this.#list.is === 'reading') return say(texts['deals.reading']);
    const [found, chosen] = [this.#lines.length, this.#chosen.length];
    if (!found) return '';
    const tally = say(texts['deals.tally'], { found, chosen });
    if (!chosen) return `${tally} ${say(texts['deals.noneChosen'])}`;
    if (chosen === MAX_CHOSEN) return `${tally} ${say(texts['deals.most'])}`;
    return chosen > 1 ? `${tally} ${say(texts['deals.inTurn'])}` : tally;
  }

  #button(label: Text, isOn: boolean, act: () => unknown, values?: Values): TemplateResult {
    return html`<button class="button" aria-disabled=${!isOn} @click=${() => isOn && act()}>
      ${this.localize.text(label, values)}
    </button>`;
  }

  #renderList(): TemplateResult {
    const lines = this.#lines;
    const first = this.#page * PAGE_LENGTH;
    const shown = lines.slice(first, first + PAGE_LENGTH);
    this.#judging.run([lines, first], () => judgingAll(this.tag, shown));
    const turn = (label: Text, page: number) =>
      this.#button(label, page >= 0 && page * PAGE_LENGTH < lines.length, () => {
        this.#page = page;
        this.requestUpdate();
      });
    const count = Math.min(lines.length, MAX_CHOSEN);
    const before = this.#chosenBefore;
    const all = count < lines.length ? texts['deals.chooseFirst'] : texts['deals.chooseAll'];
    return html`<fieldset class="deals" aria-label=${this.localize.text(texts['deals.list'])}>
        ${shown.map((line, i) => this.#renderDeal(line, first + i))}
      </fieldset>
      <div class="row" ?hidden=${lines.length < 2}>
        ${before.length ? this.#button(texts['deals.chooseAgain'], true, () => this.#choose(before)) : nothing}
        ${
          lines.length > PAGE_LENGTH
            ? [
                turn(texts['deals.earlier'], this.#page - 1),
                turn(texts['deals.later'], this.#page + 1),
              ]
            : nothing
        }
        ${this.#button(all, true, () => this.#choose(range(count)), { count })}
        ${this.#button(texts['deals.chooseNone'], true, () => this.#choose([]))}
      </div>`;
  }

  #renderDeal(line: string, index: number): TemplateResult {
    const { localize, tag } = this;
    const verdict = knownVerdict(tag, line);
    const others = this.#chosen.filter((other) => other !== index);
    const isChosen = others.length < this.#chosen.length;
    const isBad = verdict instanceof Error;
    return html`<label class="tile">
      <input
        type="checkbox"
        ?disabled=${others.length === MAX_CHOSEN}
        .checked=${live(isChosen)}
        @change=${() => this.#choose(isChosen ? others : [...others, index])}
      />
      <span>
        ${localize.text(texts['deals.number'], { number: index + 1 })}
        <small>${verdict && !isBad ? localize.text(...verdict) : nothing}</small>
      </span>
      <span class="picture" aria-hidden="true">
        ${guard([line, localize], () => unsafeHTML(ownDealsOf(tag)!.draw(line, localize).source))}
      </span>
      ${isBad ? html`<small class="fault">${messageOf(verdict, localize)}</small>` : nothing}
    </label>`;
  }

  readonly #onFile = async (event: Event) => {
    const file = takeFile(event);
    if (!file) return;
    const text = await readText(file, MAX_FILE_MEGABYTES);
    if (typeof text === 'string') return this.#begin({ text, fileName: file.name });
    this.#fileError = { name: file.name, error: text };
    this.requestUpdate();
  };

  #begin(source: Source): Promise<void> {
    this.#ticks.clear();
    this.#chosenBefore = [];
    return this.#read(source);
  }

  #edit(text: string): Promise<void> {
    if (this.#source.fileName) return this.#begin({ text, fileName: '' });
    const chosen = new Set(this.#chosen);
    this.#lines.forEach((line, index) => this.#ticks.set(line, chosen.has(index)));
    this.#chosenBefore = [];
    return this.#read({ text, fileName: '' });
  }

  /** Those that were ticked before, and the first of those that are new. */
  #firstChoice(lines: string[]): number[] {
    const places = range(lines.length);
    const ticked = places.filter((index) => this.#ticks.get(lines[index]!));
    const added = places.filter((index) => !this.#ticks.has(lines[index]!));
    return [...ticked, ...added.slice(0, CHOSEN_AT_FIRST)].slice(0, MAX_CHOSEN);
  }

  /** A value that came from the draft is left as it is; what the author enters changes the draft. */
  async #read(source: Source, value: 'as it is' | 'anew' = 'anew'): Promise<void> {
    const { text } = (this.#source = source);
    this.#fileError = undefined;
    this.#page = 0;
    this.#list = { is: 'reading' };
    this.requestUpdate();
    const reading = catching(() => readingSource(this.tag, source));
    const isWanted = () => this.#source === source && this.isConnected;
    const lines =
      text.length > MAX_READ_AT_ONCE ? await inSlices(reading, isWanted) : finish(reading);
    if (!lines || !isWanted()) return;

    const isRefused = lines instanceof Error;
    this.#list = isRefused ? { is: 'refused', error: lines } : { is: 'read', lines };
    this.requestUpdate();
    this.#turnToBadDeal();
    if (value === 'as it is') return;
    if (!isRefused) this.#choose(this.#firstChoice(lines));
    else this.#report(text.trim() && text.length <= MAX_SHOWN_LENGTH ? text : UNREADABLE);
  }

  #choose(chosen: number[]): void {
    this.#source = { ...this.#source, chosen: chosen.sort((a, b) => a - b) };
    this.#report(chosen.map((index) => this.#lines[index]).join('\n'));
  }

  #report(value: string): void {
    keepSource(this.tag, value, this.#source, this.#reported);
    this.onChange((this.#reported = value));
    this.requestUpdate();
  }
}

customElements.define('deal-picker', DealPicker);
