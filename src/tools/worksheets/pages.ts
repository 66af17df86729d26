import { range } from '../../kit/kernel/data.js';
import type { Exercise } from '../../kit/kernel/definition.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { markup, type Markup } from '../../kit/kernel/markup.js';
import { messages } from './messages.js';
import { stylesFor } from './styles.js';

/** Width and height in millimetres. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPERS;

/** About the shape of the room that a page has for its exercises, as width ÷ height. */
const ROOM_RATIO = 0.85;

export interface Page {
  game: string;
  /** The author's words, before the exercises and after them. */
  texts: readonly string[];
  closing?: readonly string[];
  instructions: string;
  exercises: readonly Exercise[];
}

interface Printout {
  title: string;
  paper: Paper;
  /** Each pupil's pages. */
  sheets: readonly Page[][];
  seed: string | undefined;
}

/** The number of columns that lets the exercises be largest. */
function columnsFor(exercises: readonly Exercise[]): number {
  const box = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(exercises[0]!.task.source)!;
  const ratio = Number(box[1]) / Number(box[2]);
  const widthIn = (columns: number) =>
    Math.min(ROOM_RATIO / columns, ratio / Math.ceil(exercises.length / columns));
  return range(exercises.length)
    .map((i) => i + 1)
    .reduce((best, columns) => (widthIn(columns) > widthIn(best) ? columns : best));
}

const paragraphs = (texts: readonly string[] = []) =>
  texts.map((text) => markup`<p class="text" dir="auto">${text}</p>`);

export function writePages({ title, paper, sheets, seed }: Printout, localize: Localize): string {
  const nameOf = (copy: number, page: number) =>
    localize.text(sheets[0]!.length > 1 ? messages.sheetAndPage : messages.sheet, {
      sheet: copy + 1,
      page: page + 1,
    });
  const numbered = (items: Markup[]) =>
    items.map(
      (item, i) =>
        markup`<li>${items.length > 1 && markup`<b>${localize.number(i + 1)}</b>`}${item}</li>`,
    );
  const eachPage = (write: (page: Page, name: string) => Markup) =>
    sheets.map((pages, copy) => pages.map((page, i) => write(page, nameOf(copy, i))));

  const writeSheet = (page: Page, name: string) => markup`
<section class="sheet">
<header><h1 dir="auto">${title}</h1><p>${name}</p></header>
<p class="blanks"><span>${localize.text(messages.name)}</span><span>${localize.text(messages.date)}</span></p>
${paragraphs(page.texts)}
<p>${page.game !== title && markup`<b>${page.game}.</b> `}${page.instructions}</p>
<ol class="exercises" style="--columns:${columnsFor(page.exercises)}">${numbered(page.exercises.map(({ task }) => task))}</ol>
${paragraphs(page.closing)}
</section>`;
  const writeAnswers = ({ exercises }: Page, name: string) => markup`
<div><h2>${name}</h2><ol>${numbered(exercises.map(({ answer }) => markup`<div>${answer}</div>`))}</ol></div>`;

  return markup`<!doctype html>
<html lang="${localize.locale}" dir="${localize.direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=800">
<title>${title}</title>
<style>${stylesFor(PAPERS[paper])}</style>
</head>
<body>
<p class="advice">${localize.text(messages.howToPrint)}</p>${eachPage(writeSheet)}
<section class="key">
<header><h1>${localize.text(messages.key)}: <bdi>${title}</bdi></h1>${seed !== undefined && markup`<p>${localize.text(messages.seed)} <bdi>${seed}</bdi></p>`}</header>${eachPage(writeAnswers)}
</section>
</body>
</html>
`.source;
}
