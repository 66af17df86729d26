import type { Exercise } from '../../kit/kernel/definition.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { markup, type Markup } from '../../kit/kernel/markup.js';
import { withArithmeticLeftToRight } from '../../runtime/arithmetic.js';
import { layOut, PAPERS, type Layout, type Paper } from './layout.js';
import { messages } from './messages.js';
import { stylesFor } from './styles.js';

/** One game's share of a pupil's sheet. */
export interface Portion {
  game: string;
  /** The author's words, which come first. */
  texts: readonly string[];
  instructions: string;
  exercises: readonly Exercise[];
  /** How many such exercises would fill a page, which decides their size. */
  fullPage: number;
}

interface Printout {
  title: string;
  paper: Paper;
  isLesson: boolean;
  /** One for each pupil. It runs on over as many pages as it needs. */
  sheets: readonly Portion[][];
  /** The author's words after the last game. */
  closing: readonly string[];
  seed: string | undefined;
}

/** Each line runs in the direction of its own words, as it does on screen. */
const paragraphs = (texts: readonly string[]) =>
  texts
    .flatMap((text) => text.split(/[\r\n]+/))
    .filter((line) => line.trim())
    .map((line) => markup`<p class="text" dir="auto">${withArithmeticLeftToRight(line)}</p>`);

const answersOf = ({ exercises }: Portion) => exercises.map(({ answer }) => answer.source).join();

const millimetres = (length: number) => `${Math.floor(10 * length) / 10}mm`;

const styleOf = ({ columns, width, height, rowHeight }: Layout) =>
  `--columns:${columns};--width:${millimetres(width)};--height:${millimetres(height)};--row:${millimetres(rowHeight)}`;

export function writePages(printout: Printout, localize: Localize): string {
  const { title, paper, isLesson, sheets, closing, seed } = printout;
  const heading = withArithmeticLeftToRight(title);
  const hasPortions = sheets[0]!.length > 1;
  const nameOf = ({ game }: Portion, place: number) =>
    hasPortions ? `${localize.number(place + 1)}. ${game}` : game;
  const numbered = (items: Markup[]) =>
    items.map(
      (item, i) =>
        markup`<li>${items.length > 1 && markup`<b>${localize.number(i + 1)}</b>`}${item}</li>`,
    );

  function writePortion(portion: Portion, place: number, all: Portion[]): Markup {
    const { texts, instructions, exercises, fullPage } = portion;
    const name = nameOf(portion, place);
    const layout = layOut(exercises, fullPage, { paper, title, instructions, isLesson });
    const tasks = numbered(exercises.map(({ task }) => task));
    const isRepeated = instructions === all[place - 1]?.instructions;
    const label = name !== title && markup`<b>${name}.</b> `;
    // The author's words belong under their step's name, or they would seem to end the step before.
    const above = texts.length > 0 && label;
    return markup`
${above && markup`<p class="instructions">${above}</p>`}${paragraphs(texts)}
<p class="instructions">${!above && label}${!isRepeated && instructions}</p>
<ol class="exercises" style="${styleOf(layout)}">${tasks}</ol>`;
  }

  const writeSheet = (portions: Portion[], copy: number) => markup`
<section class="sheet" style="page:sheet${copy}">
<header><h1 dir="auto">${heading}</h1><p>${localize.text(messages.sheet, { sheet: copy + 1 })}</p></header>
<p class="blanks"><span>${localize.text(messages.name)}</span><span>${localize.text(messages.date)}</span></p>${portions.map(writePortion)}
${paragraphs(closing)}
</section>`;

  /** A sheet may run on to a second page, which must still lead to its key. */
  const footerOf = (_: Portion[], copy: number) => markup`
@page sheet${copy} { @bottom-center { content: "${localize.text(messages.sheet, { sheet: copy + 1 })}"; font: 8pt sans-serif } }`;

  // Answers that are the same on every sheet are given once.
  const isShared = sheets[0]!.map(
    (first, place) =>
      sheets.length > 1 && sheets.every((sheet) => answersOf(sheet[place]!) === answersOf(first)),
  );

  const writeAnswers = (portions: Portion[], copy: number) =>
    portions.map((portion, place) => {
      if (isShared[place] && copy > 0) return false;
      const sheet = localize.text(isShared[place] ? messages.everySheet : messages.sheet, {
        sheet: copy + 1,
      });
      const answers = portion.exercises.map(({ answer }) => markup`<div>${answer}</div>`);
      return markup`
<div><h2>${sheet}${hasPortions && ` – ${nameOf(portion, place)}`}</h2><ol>${numbered(answers)}</ol></div>`;
    });

  return markup`<!doctype html>
<html lang="${localize.locale}" dir="${localize.direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=800">
<title>${title}</title>
<style>${stylesFor(PAPERS[paper])}${sheets.map(footerOf)}</style>
</head>
<body>
<p class="advice">${localize.text(messages.howToPrint)}</p>${sheets.map(writeSheet)}
<section class="key">
<header><h1>${localize.text(messages.key)}: <bdi>${heading}</bdi></h1>${seed !== undefined && markup`<p>${localize.text(messages.seed)} <bdi>${seed}</bdi></p>`}</header>${sheets.map(writeAnswers)}
</section>
</body>
</html>
`.source;
}
