import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CATALOG } from '../../../games/catalog.js';
import { inSlices } from '../../../kit/element/slices.js';
import { range } from '../../../kit/kernel/data.js';
import type { Localize } from '../../../kit/kernel/localize.js';
import { anyRandomState } from '../../../kit/kernel/random.js';
import type { Phrase } from '../../../kit/kernel/text.js';
import { LESSON_TAG } from '../../../lesson/plan.js';
import {
  dealsPerPage,
  MAX_COPIES,
  sheetsDiffer,
  worksheets,
  type PrintJob,
} from '../../../tools/worksheets/worksheets.js';
import { download, fileStem } from '../../files.js';
import { texts } from '../../messages.js';
import { catching, Task } from '../../task.js';
import { messageOf } from '../../view.js';
import { readNumber, type Draft } from '../draft.js';
import { ownField, renderField, renderProblem, type Form } from '../form/fields.js';
import { Card } from './card.js';
import { localizeFor, titleOf, usualTitleOf } from './order.js';
import type { Product } from './products.js';

/** The countries whose printers hold Letter paper. */
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|CR|DO|GT|PA|PH|PR|SV|VE)\b/i;

/** On a screen, the page has advice and margins round its sheets. */
const SHEETS_ALONE =
  '<style>body > :not(section) { display: none !important } section { margin: 0 }</style>';

const usualPaper = () => (LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4');

/** With no seed of the author's, this keeps the preview, the print and the download the same. */
const visitSeed = anyRandomState().toString(36);

const fittingOf = (draft: Draft) =>
  draft.tag === LESSON_TAG ? undefined : dealsPerPage(draft.tag, draft.attributes);

export function jobOf(draft: Draft, authors: Localize): PrintJob {
  const { answers, attributes } = draft;
  const fitting = fittingOf(draft);
  const perPage = readNumber(answers['per-page']) ?? 0;
  return {
    isLesson: draft.tag === LESSON_TAG,
    steps:
      draft.tag === LESSON_TAG
        ? draft.steps.map(({ game, attributes, text }) => ({ tag: game, attributes, text }))
        : [{ tag: draft.tag, attributes }],
    title: titleOf(draft, authors) ?? usualTitleOf(draft, authors),
    seed: attributes.seed ?? visitSeed,
    copies: readNumber(answers.copies) ?? 1,
    paper: (answers.paper ?? usualPaper()) === 'letter' ? 'letter' : 'a4',
    // A number chosen for a smaller game may no longer fit.
    perPage: fitting && (range(fitting.max).includes(perPage - 1) ? perPage : fitting.usual),
  };
}

/** For a game that has a worksheet only when it is played in another way. */
function adviceOnPaper(draft: Draft): Phrase | undefined {
  if (draft.tag === LESSON_TAG || fittingOf(draft)) return undefined;
  const { title, presets } = CATALOG[draft.tag];
  const preset = presets.find(({ attributes }) => dealsPerPage(draft.tag, attributes));
  return preset && [texts['sheets.tryPreset'], { game: [title], preset: preset.name }];
}

/** Opens the browser's printing for a page, without leaving this one. */
async function print(page: string): Promise<void> {
  document.querySelector('iframe.printing')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: page, inert: true });
  frame.className = 'printing unseen';
  frame.setAttribute('sandbox', 'allow-same-origin allow-modals');
  await new Promise((resolve) => {
    document.body.appendChild(frame).onload = resolve;
  });
  // Some browsers go on reading the frame after this returns, so it stays until the next print.
  frame.contentWindow!.print();
}

/** Worksheets and their key, to print. */
export class PaperCard extends Card<Product> {
  readonly #sample = new Task<string | Error>(this);
  readonly #variety = new Task<boolean | Error>(this);
  /** Counts the presses, so that only the last one's sheets are made. */
  #presses = 0;

  protected override renderBody(): TemplateResult {
    const { localize, draft } = this;
    const advice = adviceOnPaper(draft);
    if (advice) return html`<p class="notice">${localize.text(...advice)}</p>`;
    const job = jobOf(draft, localize);
    const first = { ...job, copies: 1 };
    const pupils = localizeFor(draft, localize);
    const inputs = [JSON.stringify(first), pupils.locale, localize];
    const sample = this.#sample.run(inputs, () => catching(() => worksheets(first, pupils)));
    const variety = this.#variety.run(inputs, () => catching(() => sheetsDiffer(first, pupils)));
    const areAlike = variety.is === 'done' && !variety.result;
    const page = sample.is === 'done' ? sample.result : '';
    const areCopiesBad = !range(MAX_COPIES).includes(job.copies - 1);
    const form = this.formWith((name) =>
      name === 'copies' && areCopiesBad
        ? localize.text(texts['copies.bad'], { max: MAX_COPIES })
        : undefined,
    );
    const press = (deliver: (page: string) => Promise<void> | Phrase) => () =>
      areCopiesBad ? this.querySelector('input')!.focus() : this.#make(job, deliver);
    const save = (sheets: string): Phrase => {
      const file = `${fileStem(job.title, draft.tag)}-worksheets.html`;
      download(file, sheets, 'text/html');
      return [texts['card.downloaded'], { file }];
    };
    const saveButton = html`<button class="button" @click=${press(save)}>
      ${localize.text(texts['sheets.download'])}
    </button>`;

    return html`<div class="sheets">
        <div class="stack">${this.#renderFields(job, form, areAlike)}</div>
        ${page instanceof Error ? nothing : this.#renderSample(page, job)}
      </div>
      ${this.#renderOmissions()}
      ${
        page instanceof Error
          ? renderProblem(messageOf(page, localize))
          : this.renderAction(texts['sheets.print'], press(print), saveButton)
      }`;
  }

  #renderFields({ paper, perPage }: PrintJob, form: Form, areAlike: boolean): TemplateResult {
    const { localize } = this;
    const counts = range(fittingOf(this.draft)?.max ?? 0).map((i) => i + 1);
    const help = localize.text(texts[areAlike ? 'copies.alike' : 'copies.help']);
    const copies = { kind: 'number', fallback: '1', min: 1, max: MAX_COPIES, help } as const;
    const papers = { a4: 'A4', letter: 'Letter' };
    const options = Object.fromEntries(counts.map((count) => [count, localize.number(count)]));
    const chosen = { ...form, values: { paper, 'per-page': `${perPage}` } };
    return html`${renderField(ownField('copies', localize, copies), form)}
    ${
      counts.length > 1
        ? renderField(ownField('per-page', localize, { kind: 'list', options }), chosen)
        : nothing
    }
    ${renderField(ownField('paper', localize, { kind: 'list', options: papers }), chosen)}`;
  }

  #renderSample(page: string, { paper }: PrintJob): TemplateResult {
    // A frame that is given a second page while it loads its first can stay blank.
    const frame = html`<iframe sandbox scrolling="no" .srcdoc=${page + SHEETS_ALONE}></iframe>`;
    return html`<figure class="sample ${paper}">
      <div dir="ltr" inert>${page ? keyed(page, frame) : nothing}</div>
      <figcaption class="help">${this.localize.text(texts['sheets.sample'])}</figcaption>
    </figure>`;
  }

  #renderOmissions(): unknown {
    const { localize, draft } = this;
    const steps = draft.tag === LESSON_TAG ? draft.steps : [];
    const unprinted = steps.flatMap(({ game, attributes }) =>
      game && !dealsPerPage(game, attributes) ? game : [],
    );
    const omitted = [...new Set(unprinted)];
    if (!omitted.length) return nothing;
    const names = localize.list(omitted.map((game) => localize.text(CATALOG[game].title)));
    return html`<p class="notice">${localize.text(texts['sheets.omitted'], { games: names })}</p>`;
  }

  #make(job: PrintJob, deliver: (page: string) => Promise<void> | Phrase): Promise<void> {
    const { draft } = this;
    const press = ++this.#presses;
    const isWanted = () => press === this.#presses && draft === this.draft && this.isConnected;
    const count = (made: number) =>
      this.tell([texts['sheets.count'], { made, copies: job.copies }]);
    return this.make(async () => {
      const page = await inSlices(
        worksheets(job, localizeFor(draft, this.localize), count),
        isWanted,
      );
      return (page && (await deliver(page))) || undefined;
    });
  }
}

customElements.define('paper-card', PaperCard);
