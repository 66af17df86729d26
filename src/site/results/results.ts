import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inSlices } from '../../kit/element/slices.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import type { LessonFile } from '../../lesson/file.js';
import { download } from '../files.js';
import { valueOf, View } from '../view.js';
import { writeCsv } from './csv.js';
import { tableOf } from './export.js';
import { Marker } from './marker.js';
import { texts } from './messages.js';
import { renderPupils } from './pupils-table.js';
import { Replay } from './replay.js';
import { isRead, marking, nameOf, sorted, type Row, type Sorting } from './rows.js';
import {
  handInsIn,
  lessonsIn,
  lessonsInBuilder,
  openFile,
  readLesson,
  recallSources,
  rememberSources,
  type OpenFile,
  type Sources,
} from './sources.js';

import './insights.js';

const isProblem = (value: unknown) => value instanceof Problem;

/** The teacher's side of handing in: a class's results as a table, and who needs help with what. */
export class Results extends View {
  readonly #replay = new Replay();
  #sources = recallSources();
  #rows: Row[] = [];
  #sorting: Sorting | undefined;
  /** What is wrong with the pasted text, and with the files that were last chosen. */
  #problems: Problem[] = [];
  #fileProblems: Problem[] = [];
  #isMarking = false;
  /** It is kept while the language and the lessons stay the same, so an edit marks only what is new. */
  #marker: { key: string; marker: Marker } | undefined;
  /** What the rows were made from, or are being made from. */
  #marked: { sources: Sources; locale: string } | undefined;

  override open(query: URLSearchParams): void {
    // The lesson in the builder may have changed since the last visit.
    this.#marked = undefined;
    this.requestUpdate();
    const text = query.get('lesson');
    if (!text) return;
    const lesson = attempt(() => readLesson(text));
    const name = (lesson as LessonFile).title ?? this.localize.text(texts.lesson);
    this.#add([lesson instanceof Problem ? lesson : { name, text, isLesson: true }]);
  }

  override close(): void {
    this.#replay.close();
  }

  protected override willUpdate(): void {
    const { locale } = this.localize;
    if (this.#marked?.sources !== this.#sources || this.#marked.locale !== locale)
      void this.#mark((this.#marked = { sources: this.#sources, locale }));
  }

  protected override render(): TemplateResult {
    const { localize } = this;
    const { pasted, files } = this.#sources;
    const save = () => {
      const table = tableOf(sorted(this.#rows, this.#sorting, localize), localize);
      download('class-results.csv', writeCsv(table), 'text/csv');
    };
    return html`<div class="lede">
        <h1 tabindex="-1">${localize.text(texts.heading)}</h1>
        <p><a href="#build">${localize.text(texts.giveLink)}</a> ${localize.text(texts.lede)}</p>
      </div>
      <div class="step stack">
        <div class="field">
          <label for="hand-ins">${localize.text(texts.pasteLabel)}</label>
          <textarea
            id="hand-ins"
            rows="6"
            wrap="off"
            dir="ltr"
            spellcheck="false"
            placeholder="game-widgets | … | …"
            aria-describedby="hand-ins-help"
            aria-invalid=${!!this.#problems.length}
            .value=${pasted}
            @input=${(event: Event) => this.#change({ pasted: valueOf(event) })}
          ></textarea>
          <p class="help" id="hand-ins-help">${localize.text(texts.pasteHelp)}</p>
        </div>
        <div class="row files">
          <label class="button choice">
            ${localize.text(texts.openFiles)}
            <input type="file" multiple aria-describedby="files-help" @change=${this.#onFiles} />
          </label>
          <p class="help" id="files-help">${localize.text(texts.filesHelp)}</p>
        </div>
        <ul class="row open-files" ?hidden=${!files.length}>
          ${files.map((file) => this.#renderFile(file))}
        </ul>
        ${[...this.#fileProblems, ...this.#problems].map(({ phrase }) => html`<p class="problem" role="alert">${localize.text(...phrase)}</p>`)}
        <div class="row tally">
          <p role="status">${this.#tally}</p>
          <button class="button primary" ?hidden=${!this.#rows.length} @click=${save}>
            ${localize.text(texts.download)}
          </button>
        </div>
      </div>
      ${guard([this.#rows, this.#sorting, localize], () => this.#renderRows())}${this.#replay}`;
  }

  #renderFile(file: OpenFile): TemplateResult {
    const { localize } = this;
    const remove = localize.text(texts.remove);
    const onRemove = () => {
      this.#change({ files: this.#sources.files.filter((other) => other !== file) });
      this.querySelector<HTMLElement>('[type=file]')!.focus();
    };
    return html`<li>
      <bdi
        >${file.isLesson ? localize.text(texts.lessonNamed, { title: file.name }) : file.name}</bdi
      >
      <button class="button" aria-label="${remove}: ${file.name}" @click=${onRemove}>
        ${remove}
      </button>
    </li>`;
  }

  #renderRows(): unknown {
    if (!this.#rows.length) return nothing;
    const { localize } = this;
    const sorting = this.#sorting;
    const rows = sorted(this.#rows, sorting, localize);
    const pupils = renderPupils(
      {
        rows,
        sorting,
        sortBy: (column) => {
          this.#sorting = {
            column,
            isDescending: sorting?.column === column && !sorting.isDescending,
          };
          this.requestUpdate();
        },
        stepThrough: (row) => this.#replay.open(nameOf(row, localize), row.best.played.games()),
      },
      localize,
    );
    return html`<section class="step stack">
        <h2>${localize.text(texts.pupils)}</h2>
        ${pupils}
      </section>
      <class-insights .rows=${rows.filter(isRead)}></class-insights>`;
  }

  get #tally(): string {
    const { localize } = this;
    if (this.#isMarking) return localize.text(texts.working);
    const tries = this.#rows.flatMap((row) => (isRead(row) ? row.tries : []));
    const unreadable = this.#rows.filter((row) => !isRead(row)).length;
    const counts = [
      [texts.results, tries.length + unreadable],
      [texts.copied, tries.filter(({ copies }) => copies.length > 1).length],
      [texts.unreadable, unreadable],
    ] as const;
    return counts
      .flatMap(([text, count]) => (count ? localize.text(text, { count }) : []))
      .join(' · ');
  }

  readonly #onFiles = async ({ target }: Event) => {
    const field = target as HTMLInputElement;
    const chosen = [...field.files!];
    // Choosing the same file again, once it has more results, must count.
    field.value = '';
    this.#add((await Promise.all(chosen.map(openFile))).flat());
  };

  /** Files are never matched by name, since every pupil's may be called `result.txt`. */
  #add(opened: readonly (OpenFile | Problem)[]): void {
    this.#fileProblems = opened.filter(isProblem);
    const all = [
      ...this.#sources.files,
      ...opened.filter((file): file is OpenFile => !isProblem(file)),
    ];
    this.#change({ files: [...new Map(all.map((file) => [file.text, file])).values()] });
  }

  #change(change: Partial<Sources>): void {
    this.#sources = { ...this.#sources, ...change };
    rememberSources(this.#sources);
    this.requestUpdate();
  }

  #markerFor(sources: Sources, locale: string) {
    const lessons = lessonsIn(sources);
    const sound = [...lessonsInBuilder(), ...lessons].filter(
      (lesson): lesson is LessonFile => !isProblem(lesson),
    );
    const key = JSON.stringify([locale, sound]);
    if (this.#marker?.key !== key) this.#marker = { key, marker: new Marker(this.localize, sound) };
    return { ...this.#marker, problems: lessons.filter(isProblem), hasLesson: lessons.length > 0 };
  }

  async #mark(order: { sources: Sources; locale: string }): Promise<void> {
    const { sources, locale } = order;
    const found = attempt(() => handInsIn(sources, locale));
    const handIns = found instanceof Problem ? [] : found;
    const { marker, problems, hasLesson } = this.#markerFor(sources, locale);
    this.#problems = found instanceof Problem ? [found] : problems;
    if (!handIns.length && !hasLesson && !this.#problems.length && sources.pasted.trim())
      this.#problems = [new Problem([texts.noneFound])];
    this.#isMarking = handIns.length > 0;
    const rows = await inSlices(marking(handIns, marker), () => this.#marked === order);
    if (!rows) return;
    this.#rows = rows;
    this.#isMarking = false;
    this.requestUpdate();
  }
}
