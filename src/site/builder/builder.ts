import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Problem } from '../../core/problem.js';
import { format } from '../../core/text.js';
import { CATALOG, GALLERY_ORDER, type Tag } from '../../games/catalog.js';
import { fieldsOf, type Field } from '../../hosts/embed.js';
import { checkOrder } from '../../hosts/pack.js';
import { emblem } from '../emblems.js';
import { liveGame } from '../live-game.js';
import { orError, View } from '../view.js';
import { renderDelivery } from './delivery.js';
import { blankDraft, readDraft, withText, writeDraft, type Answer, type Draft } from './draft.js';
import { renderField } from './fields.js';
import './puzzle-picker.js';

/** What stops anything from being made, and the field that is the cause. */
interface Fault {
  name: string;
  message: string;
}

/** Set-ups that have to be written out are for the few, as are the page's colours and storage. */
const isRare = ({ name, kind }: Field): boolean =>
  name === 'theme' ||
  name === 'target' ||
  (kind === 'text' && name !== 'seed' && name !== 'puzzle');

/** A message names attributes, as in `min="5"`, but a teacher knows the fields by their labels. */
const withLabels = (message: string, tag: Tag): string =>
  message
    .replace(/^puzzle: /, '')
    .replace(/([\w-]+)="([^"]*)"/g, (written, name: string, value: string) => {
      const label = fieldsOf(tag).find((field) => field.name === name)?.label;
      if (!label) return written;
      return value === '…' ? `“${label}”` : `“${label}” (${value})`;
    });

const heading = (number: number, id: string, text: string) =>
  html`<h2 id="${id}-heading"><b>${number}</b> ${text}</h2>`;

/** From a game and its options to the thing that puts it in a course or a site. */
export class Builder extends View {
  #draft = blankDraft(GALLERY_ORDER[0]!);
  /** The options of the games that were tried and left, for an author who comes back to one. */
  readonly #attributesOf = new Map<Tag, Draft['attributes']>();
  #puzzleTrouble: string | undefined;
  /** Counts the drafts that came from outside, each of which begins with a fresh form. */
  #arrivals = 0;

  override open(query: URLSearchParams): void {
    const draft = readDraft(query);
    if (draft && writeDraft(draft) !== writeDraft(this.#draft)) {
      this.#arrivals++;
      this.#puzzleTrouble = undefined;
    }
    this.#change(draft ?? {});
  }

  protected override render(): TemplateResult {
    const fault = this.#findFault();
    const { tag, attributes } = this.#draft;
    const obstacle =
      fault &&
      html`<div class="problem row">
        One of the options needs correcting first.
        <button class="button" @click=${() => this.#goTo(fault)}>Show me</button>
      </div>`;
    return html`<div class="lede">
        <h1 tabindex="-1">Add a game to your course or site</h1>
        <p>Three steps, no code and no account. Bookmark this page to keep your choices.</p>
      </div>
      <div class="builder ${tag}">
        <div class="step stack">${heading(1, 'game', 'Choose a game')} ${this.#renderGames()}</div>
        <div class="step stack">
          ${heading(2, 'options', 'Set it up, if you like')}
          ${keyed(`${tag} ${this.#arrivals}`, this.#renderOptions(fault))}
        </div>
        <div class="step stack preview">
          <h2>Try it</h2>
          ${liveGame({ tag, attributes: withText(attributes, 'storage-key', '') })}
        </div>
        <div class="step stack">
          ${heading(3, 'where', 'Where will it go?')}
          ${renderDelivery(this.#draft, this.#answer, obstacle)}
        </div>
      </div>`;
  }

  #renderGames(): TemplateResult {
    return html`<fieldset class="games" aria-labelledby="game-heading">
      ${GALLERY_ORDER.map(
        (tag) =>
          html`<label class="tile choice ${tag}">
            <input
              type="radio"
              name="game"
              value=${tag}
              .checked=${live(tag === this.#draft.tag)}
              @change=${() => this.#chooseGame(tag)}
            />
            ${emblem(tag)}
            <span
              >${format([CATALOG[tag].title])}
              <small>${format([CATALOG[tag].texts.subject])}</small></span
            >
          </label>`,
      )}
    </fieldset>`;
  }

  #renderOptions(fault: Fault | undefined): TemplateResult {
    const { tag, attributes, answers } = this.#draft;
    const problemOf = (name: string) => (fault?.name === name ? fault.message : undefined);
    const option = (field: Field) =>
      renderField({
        field,
        text: attributes[field.name],
        problem: problemOf(field.name),
        onChange: (text) => this.#set(field.name, text),
      });
    const title = renderField({
      field: {
        name: 'title',
        kind: 'text',
        label: 'Title',
        help: 'The name of the activity, file or frame.',
        fallback: format([CATALOG[tag].title]),
      },
      text: answers.title,
      problem: problemOf('title'),
      onChange: (text) => this.#answer('title', text),
    });
    const fields = fieldsOf(tag);
    const hasPuzzle = fields.some(({ name }) => name === 'puzzle');
    const common = fields.filter((field) => !isRare(field) && field.name !== 'puzzle');
    const rare = fields.filter(isRare);
    const isRareSet = rare.some(({ name }) => name in attributes || problemOf(name));
    // These only ever open a section, which must not close on an author who empties its field.
    const openIf = (id: string, isDue: unknown) =>
      !!isDue || !!this.querySelector<HTMLDetailsElement>(`#${id}[data-game=${tag}]`)?.open;

    return html`<div class="fields">${common.map(option)}</div>
      <div>
        ${
          hasPuzzle
            ? html`<details id="own" data-game=${tag} ?open=${openIf('own', attributes.puzzle)}>
                <summary>Use your own puzzles</summary>
                <puzzle-picker
                  .puzzle=${attributes.puzzle ?? ''}
                  .problem=${problemOf('puzzle')}
                  .onChange=${this.#setPuzzle}
                ></puzzle-picker>
              </details>`
            : ''
        }
        <details id="more" data-game=${tag} ?open=${openIf('more', isRareSet || answers.title)}>
          <summary>More options</summary>
          <div class="fields">${title}${rare.map(option)}</div>
        </details>
      </div>`;
  }

  #findFault(): Fault | undefined {
    if (this.#puzzleTrouble) return { name: 'puzzle', message: this.#puzzleTrouble };
    const { title } = this.#draft.answers;
    const error = orError(() => checkOrder({ ...this.#draft, title, format: 'html' }));
    if (!error) return undefined;
    return {
      name: error instanceof Problem ? error.attribute! : 'title',
      message: withLabels(error.message, this.#draft.tag),
    };
  }

  #goTo({ name }: Fault): void {
    const field = this.querySelector<HTMLElement>(`#field-${name}`)!;
    field.closest('details')?.setAttribute('open', '');
    field.focus();
  }

  #chooseGame(tag: Tag): void {
    const left = this.#draft;
    this.#attributesOf.set(left.tag, left.attributes);
    this.#puzzleTrouble = undefined;
    const attributes = this.#attributesOf.get(tag) ?? {};
    this.#change({ tag, attributes: withText(attributes, 'lang', left.attributes.lang ?? '') });
  }

  #set(name: string, text: string): void {
    this.#change({ attributes: withText(this.#draft.attributes, name, text) });
  }

  readonly #setPuzzle = (puzzle: string, trouble?: string) => {
    this.#puzzleTrouble = trouble;
    this.#set('puzzle', puzzle);
  };

  readonly #answer = (name: Answer, text: string) =>
    this.#change({ answers: withText(this.#draft.answers, name, text) });

  #change(change: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...change };
    this.requestUpdate();
    this.#writeAddress();
  }

  #writeAddress(): void {
    if (this.hidden) return;
    try {
      history.replaceState(history.state, '', `#build?${writeDraft(this.#draft)}`);
    } catch {
      // Safari and Firefox refuse for a while when the address changes too often.
      setTimeout(() => this.#writeAddress(), 1000);
    }
  }
}
