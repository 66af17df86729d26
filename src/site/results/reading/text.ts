// Results in plain text, in a table, or in the text of a web page.
import Papa from 'papaparse';
import { inSlices } from '../../../kit/element/slices.js';
import { Problem } from '../../../kit/kernel/problem.js';
import type { Work } from '../../../kit/kernel/work.js';
import type { HandIn } from '../../../runtime/hand-in/line.js';
import { readFreeText } from '../../../tools/hand-ins/free-text.js';
import { MAX_TITLE_ROWS, mayBeHeadings, readTable } from '../../../tools/hand-ins/table.js';
import { texts } from '../messages.js';

/** Room for 1,000 records of the greatest length, with their names. */
export const MAX_TEXT_LENGTH = 5_000_000;
/** A year group's worth. The table is slow to draw well beyond this. */
export const MAX_RESULTS = 1000;
/** Mails quote one another, so this is many times the results of a year group. */
const MAX_LINES = 20_000;
/** A marker, or the start of a record. A line has one of each. */
const LINE_PART = /widgets\s?\||\d\.[a-z][a-z\d]{0,30}_/gi;
const DELIMITERS = ['\t', ',', ';'];
/** A table's headings are looked for in so many characters. */
const HEAD_LENGTH = 20_000;
const BLOCKS = 'p,div,br,li,tr,pre,blockquote,h1,h2,h3,h4,h5,h6';

export const tooManyResults = (): Problem => new Problem([texts.tooMany, { max: MAX_RESULTS }]);

/** Throws a `Problem`. */
export function checkLength(text: string): void {
  if (text.length > MAX_TEXT_LENGTH)
    throw new Problem([texts.tooMuchText, { max: MAX_TEXT_LENGTH }]);
}

function* checkSize(text: string): Work<void> {
  checkLength(text);
  let parts = 0;
  for (const matches = text.matchAll(LINE_PART); !matches.next().done; yield)
    if (++parts > 2 * MAX_LINES) throw tooManyResults();
}

function* readDelimited(source: string): Work<HandIn[] | undefined> {
  // Excel takes a first line such as `sep=;` for advice.
  const text = source.replace(/^\ufeff?(sep=.\s*\n)?/, '');
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, newline: '\n', skipEmptyLines: 'greedy' } as const;
    const rowsIn = (part: string) => Papa.parse<string[]>(part.replace(/\r\n?/g, '\n'), options);
    const top = rowsIn(text.slice(0, HEAD_LENGTH)).data.slice(0, MAX_TITLE_ROWS);
    if (!top.some(mayBeHeadings)) continue;
    yield;
    const { data, errors } = rowsIn(text);
    const handIns = errors.length ? undefined : yield* readTable(data);
    if (handIns) return handIns;
  }
  return undefined;
}

function* reading(text: string, rows?: string[][]): Work<HandIn[]> {
  yield* checkSize(text);
  const inTable = yield* rows ? readTable(rows) : readDelimited(text);
  return inTable ?? (yield* readFreeText(text));
}

/** Throws a `Problem` past a limit. */
export const handInsInText = async (text: string): Promise<HandIn[]> =>
  (await inSlices(reading(text), () => true))!;

/** Throws a `Problem` past a limit. */
export async function handInsInRows(rows: string[][]): Promise<HandIn[]> {
  const text = rows.map((row) => row.join('\t')).join('\n');
  return (await inSlices(reading(text, rows), () => true))!;
}

/** A parsed page runs no script and fetches nothing. */
export const parsePage = (html: string): Document =>
  new DOMParser().parseFromString(html, 'text/html');

/** A page's words, in the lines and columns that a reader would see. */
export function textOfPage({ body }: Document): string {
  for (const unseen of body.querySelectorAll('script,style')) unseen.remove();
  for (const cell of body.querySelectorAll('td + td, th + *')) cell.before('\t');
  for (const block of body.querySelectorAll(BLOCKS)) block.after('\n');
  return body.textContent;
}
