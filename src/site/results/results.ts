import { html, nothing, type TemplateResult } from 'lit';
import { inSlices } from '../../kit/element/slices.js';
import { sum } from '../../kit/kernel/data.js';
import { Problem } from '../../kit/kernel/problem.js';
import { download } from '../files.js';
import { View } from '../view.js';
import { tableOf, writeCsv, writeWorkbook } from './export.js';
import { TeacherMustAct } from './marking/lessons.js';
import { triesOf, type Entry, type Markbook } from './marking/markbook.js';
import { NO_REPORT, Reporter } from './marking/report.js';
import { texts } from './messages.js';
import { contentsOf, isEmpty, together, type Contents } from './reading/contents.js';
import { checkFileCount, droppedFiles } from './reading/drop.js';
import { givenFile, readFiles, readPasted, type GivenFile } from './reading/files.js';
import { readLessonFile } from './reading/set-work.js';
import {
  recallSources,
  rememberSources,
  withContents,
  type Source,
  type Sources,
} from './sources.js';
import { sharedTitleOf } from './view/columns.js';
import { renderIntake, renderSources } from './view/intake.js';
import { Replay } from './view/replay.js';

import './view/insights.js';
import './view/needs.js';
import './view/pupils-table.js';
import type { PupilsTable } from './view/pupils-table.js';

const MAX_PROBLEMS_SHOWN = 5;

const orNoneFound = (found: Contents): Contents =>
  isEmpty(found) ? contentsOf({ problems: [new Problem([texts.noneFound])] }) : found;

/** The teacher's side of handing in: who needs help, and every pupil's results. */
export class Results extends View {
  readonly #replay = new Replay();
  readonly #reporter = new Reporter();
  #sources = recallSources();
  #report = NO_REPORT;
  /** What the box holds, once that has been read. */
  #inBox: { text: string; contents: Promise<Contents> } | undefined;
  /** What went wrong with the files, the long paste or the download that was last asked for. */
  #lastProblems: Problem[] = [];
  /** What the report was made from, or is being made from. */
  #reported: { sources: Sources; locale: string } | undefined;
  #isReporting = false;
  #busyCount = 0;

  constructor() {
    super();
    this.addEventListener('dragover', this.#onDrag);
    this.addEventListener('drop', this.#onDrag);
    this.addEventListener('dragleave', () => this.classList.remove('dropping'));
  }

  override open(query: URLSearchParams): void {
    // The lessons in the builder may have changed since the last visit.
    this.#reported = undefined;
    this.requestUpdate();
    const text = query.get('lesson');
    if (text) void this.#whileBusy(() => this.#add('', readLessonFile(text)));
  }

  override close(): void {
    this.#replay.close();
  }

  protected override willUpdate(): void {
    const { locale } = this.localize;
    if (this.#reported?.sources !== this.#sources || this.#reported.locale !== locale)
      void this.#makeReport((this.#reported = { sources: this.#sources, locale }));
  }

  protected override render(): TemplateResult {
    const { localize } = this;
    const { markbook, facts, problems } = this.#report;
    const { pasted, opened, classList } = this.#sources;
    const hasMarks = markbook.assignments.length > 0;
    const intake = renderIntake(
      {
        pasted,
        isInvalid: problems.length > 0,
        onTyped: (text) => {
          this.#lastProblems = [];
          this.#change({ pasted: text });
        },
        onLongText: (text, replacesBox) => this.#addLongText(text, replacesBox),
        onFiles: (files) => this.#addFiles(files.map((file) => givenFile(file))),
      },
      localize,
    );
    const sources = renderSources(opened, this.#remove, localize);
    return html`<div class="top ${hasMarks ? 'compact' : ''}">
        <div class="lede">
          <h1 tabindex="-1">${localize.text(texts.heading)}</h1>
          <p class="about">
            <a href="#build">${localize.text(texts.giveLink)}</a> ${localize.text(texts.lede)}
          </p>
          <p class="tally" role="status">${this.#tally}</p>
        </div>
        ${intake}
      </div>
      ${this.#renderProblems()}
      ${
        hasMarks
          ? html`<class-needs
              .markbook=${markbook}
              .facts=${facts}
              .listed=${classList}
              .onClassList=${(text: string) => this.#change({ classList: text })}
            ></class-needs>`
          : sources
      }
      ${markbook.pupils.length ? this.#renderPupils(markbook) : nothing}
      ${hasMarks ? sources : nothing}
      <class-insights .assignments=${markbook.assignments}></class-insights>
      ${this.#replay}`;
  }

  #renderProblems(): TemplateResult {
    const { localize } = this;
    const all = [...this.#lastProblems, ...this.#report.problems];
    const shown = all.slice(0, MAX_PROBLEMS_SHOWN).map(({ phrase }) => localize.text(...phrase));
    const count = all.length - shown.length;
    if (count) shown.push(localize.text(texts.moreProblems, { count }));
    // With other marks in view, a teacher might not scroll down to the rows that say this.
    const { pupils, assignments } = this.#report.markbook;
    const waiting = (assignments.length ? pupils : [])
      .flatMap(({ refused }) => refused)
      .filter(({ problem }) => problem instanceof TeacherMustAct)
      .map(({ problem }) => localize.text(...problem.phrase));
    return html`<div class="stack problems">
      ${shown.map((text) => html`<p class="problem" role="alert">${text}</p>`)}
      ${[...new Set(waiting)].map((text) => html`<p class="notice">${localize.text(texts.someUnread)} ${text}</p>`)}
    </div>`;
  }

  #renderPupils(markbook: Markbook): TemplateResult {
    const { localize } = this;
    const inOrderShown = () => ({
      ...markbook,
      pupils: this.querySelector<PupilsTable>('pupils-table')!.pupils,
    });
    const saveCsv = () =>
      download('class-results.csv', writeCsv(tableOf(inOrderShown(), localize)), 'text/csv');
    const saveWorkbook = () =>
      this.#whileBusy(async () => {
        const workbook = await writeWorkbook(inOrderShown(), localize);
        download('class-results.xlsx', workbook, workbook.type);
      });
    return html`<section class="step stack">
      <header class="row">
        <h2 id="pupils-heading">
          <bdi>${sharedTitleOf(markbook.assignments) ?? localize.text(texts.pupils)}</bdi>
        </h2>
        <button class="button" @click=${saveWorkbook}>
          ${localize.text(texts.downloadWorkbook)}
        </button>
        <button class="button" @click=${saveCsv}>${localize.text(texts.download)}</button>
      </header>
      <pupils-table .markbook=${markbook} .onOpen=${this.#openEntry}></pupils-table>
    </section>`;
  }

  get #tally(): string {
    const { localize } = this;
    if (this.#isReporting || this.#busyCount) return localize.text(texts.working);
    const { pupils } = this.#report.markbook;
    const tries = pupils.flatMap(triesOf);
    const unreadable = sum(pupils.map(({ refused }) => refused.length));
    const counts = [
      [texts.pupilCount, pupils.length],
      [texts.results, tries.length + unreadable],
      [texts.copied, tries.filter(({ holders }) => holders.length > 1).length],
      [texts.unreadable, unreadable],
    ] as const;
    return counts
      .flatMap(([text, count]) => (count ? localize.text(text, { count }) : []))
      .join(' · ');
  }

  readonly #openEntry = (entry: Entry) => this.#replay.open(entry);

  readonly #remove = (source: Source) => {
    this.#lastProblems = [];
    this.#change({ opened: this.#sources.opened.filter((other) => other !== source) });
    this.querySelector<HTMLElement>('[type=file]')!.focus();
  };

  /** Files may be dropped anywhere on the page. Text that is dropped is left to the box. */
  readonly #onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') this.#addFiles(droppedFiles(event.dataTransfer));
  };

  #addFiles(given: GivenFile[] | Promise<GivenFile[]>): void {
    void this.#whileBusy(async () => {
      const files = await given;
      checkFileCount(files);
      const found = await readFiles(files);
      if (isEmpty(found)) throw new Problem([texts.noneInFolder]);
      const [top, ...others] = new Set(files.map(({ path }) => path.split('/')[0]!));
      const count = this.localize.text(texts.fileCount, { count: files.length });
      this.#add(others.length ? count : top!, found);
    });
  }

  #addLongText(text: string, replacesBox: boolean): void {
    void this.#whileBusy(async () => {
      const found = orNoneFound(await readPasted(text));
      if (replacesBox && found.handIns.length) this.#change({ pasted: '' });
      this.#add(this.localize.text(texts.pastedText), found);
    });
  }

  #add(name: string, found: Contents): void {
    this.#lastProblems = found.problems;
    this.#change({ opened: withContents(this.#sources.opened, name, found) });
  }

  /** Says that work is going on, and then shows any `Problem` that stopped it. */
  async #whileBusy(task: () => void | Promise<void>): Promise<void> {
    this.#lastProblems = [];
    this.#busyCount++;
    this.requestUpdate();
    try {
      await task();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      this.#lastProblems = [problem];
    } finally {
      this.#busyCount--;
      this.requestUpdate();
    }
  }

  #change(change: Partial<Sources>): void {
    this.#sources = { ...this.#sources, ...change };
    rememberSources(this.#sources);
    this.requestUpdate();
  }

  #readBox(text: string): Promise<Contents> {
    if (!text.trim()) return Promise.resolve(contentsOf());
    if (this.#inBox?.text !== text)
      this.#inBox = { text, contents: readPasted(text).then(orNoneFound) };
    return this.#inBox.contents;
  }

  async #makeReport(order: { sources: Sources; locale: string }): Promise<void> {
    const { pasted, opened, classList } = order.sources;
    this.#isReporting = !!pasted.trim() || opened.length > 0;
    const given = together([await this.#readBox(pasted), ...opened.map(contentsOf)]);
    const work = this.#reporter.report(given, classList, this.localize);
    const report = await inSlices(work, () => this.#reported === order);
    if (!report) return;
    this.#report = report;
    this.#isReporting = false;
    this.requestUpdate();
  }
}
