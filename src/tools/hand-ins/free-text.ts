// Whose each record is, in mails, chats and a teacher's own lists. A record gets a name only from
// its own hand-in line, its own row, or a label that can mean no other record.
import { tidyDate } from '../../kit/kernel/days.js';
import type { Work } from '../../kit/kernel/work.js';
import { MAX_NAME_LENGTH, tidy, type HandIn } from '../../runtime/hand-in/line.js';
import { findRecords, type FoundRecord } from './records.js';

/** A narrow mail may break the line at the marker's hyphen. */
const MARKER = /game[-‐‑][\s>]{0,20}widgets[\s>]{0,20}\|/i;
const QUOTING = /^[> \u00a0]*/;
/** The bar before a record, and any mark with which a chat sets the record off as code. */
const LAST_BAR = / ?\|[ `*_"<]{0,9}$/;
const SEPARATORS = /^[> :|,;]+|^[-–] |[ :|,;–`*<-]{1,9}$/g;
/** What sets a name off from the record before it. A mere space may as well bring "Thanks". */
const BEFORE_NAME = /^["`*>]?(\t| *[,;|:]| +[-–] | {2})/;
const TIME = /\d[:/.-]\d+[:/.-]\d|\d:\d\d/;
/** What follows the record in a saved file: its date, and perhaps a title. */
const SAVED = /^\s{0,9}\|\s{0,9}(\d{4}-\d\d-\d\d)(?:\s{0,9}\| ([^\r\n\t]{1,200}))?/;
/** How far from a record its name is looked for, in characters. */
const REACH = 1000;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** A line whose record was lost on the way. Its pupil must not vanish from the list. */
const withoutRecord = (text: string): HandIn => ({
  name: tidy(text.slice(0, REACH).split(/\||\n/, 1)[0]!),
  record: '',
});

/** The name between a marker and a record, if nothing there says that they belong to two lines. */
function markedName(text: string, isInQuotedCell: boolean): string | undefined {
  if (text.length > REACH) return undefined;
  const lines = text.split(/\r?\n/).map((line, i) => (i ? line.replace(QUOTING, '') : line));
  const written = lines.map(tidy).filter(Boolean);
  const hasEndedEarlier = written.slice(0, -1).some((line) => line.endsWith('|'));
  // Some mail programs put an empty line after every line.
  const hasGap = /(\n[> \r]*){3}/.test(text);
  if (hasEndedEarlier || hasGap) return undefined;

  const joined = written
    .join('\n')
    .replace(/(?<=\p{L}-)\n/gu, '')
    .replaceAll('\n', ' ');
  if (!LAST_BAR.test(joined) && (lines.length > 1 || joined.includes('|'))) return undefined;
  const name = joined.replace(LAST_BAR, '');
  return isInQuotedCell && !name.replaceAll('""', '').includes('"')
    ? name.replaceAll('""', '"')
    : name;
}

/** The words in part of a row, less its dates and its quotation marks. */
function wordsIn(part: string): string {
  const isCsv = /(^|[,;\t])"/.test(part.trimStart());
  const cells = isCsv
    ? [...part.matchAll(/"((?:[^"]|"")*)"|[^",;\t]+/g)].map(
        ([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell,
      )
    : part.split('\t');
  const words = cells.filter((cell) => hasWords(cell) && (cells.length < 2 || !TIME.test(cell)));
  return tidy(words.join(' ')).replace(SEPARATORS, '');
}

/** Whether the text is nothing but names and records in turn, each on a line of its own. */
function isNameThenRecord(gaps: readonly string[]): boolean {
  const isOneName = (gap: string, i: number) => {
    if (gap.length > REACH) return false;
    const lines = gap.split('\n');
    const edges = i ? [lines[0]!, lines.at(-1)!] : [lines.at(-1)!];
    return !edges.some(hasWords) && lines.filter(hasWords).length === 1;
  };
  return !hasWords(gaps.at(-1)!) && gaps.slice(0, -1).every(isOneName);
}

/** The line above a record, if it is that record's label: in a list, or ending with a colon. */
function labelAbove(lines: readonly string[], isList: boolean): string {
  const above = isList ? lines.findLast(hasWords) : lines.at(-2);
  if (above === undefined || above.length > MAX_NAME_LENGTH) return '';
  // "Sara wrote:" above a quotation does not say whose words are quoted in it.
  const depth = (line: string) => QUOTING.exec(line)![0].split('>').length;
  const isLabel = isList || above.trimEnd().endsWith(':');
  return isLabel && depth(above) === depth(lines.at(-1)!) ? wordsIn(above) : '';
}

/** The name after a record in its row. It is not the name before a second record there. */
function nameAfter(gap: string, isLast: boolean): string {
  const [rest = '', more] = gap.slice(0, REACH).split('\n', 2);
  const isOwn = (isLast || more !== undefined) && BEFORE_NAME.test(rest) && !MARKER.test(rest);
  return isOwn ? wordsIn(rest.replace(/^"/, '')) : '';
}

/** The name of a record that has no hand-in line of its own. */
function bareName(before: string, after: string, followsAnother: boolean, isList: boolean): string {
  const all = before.slice(-REACH).split('\n');
  // The rest of another hand-in's row is no part of this one.
  const lines = followsAnother && all.length > 1 ? all.slice(1) : all;
  const inRow = wordsIn(lines.at(-1)!.replace(/(^|[,;\t])"$/, ''));
  // A row may begin with its number, but a pupil may also be known by one.
  return (/\p{L}/u.test(inRow) ? inRow : after || inRow) || labelAbove(lines, isList);
}

function savedDetails(gap: string): Pick<HandIn, 'date' | 'title'> {
  const [, written = '', rest = ''] = SAVED.exec(gap) ?? [];
  const date = written && tidyDate(written);
  // Files that were joined may have lost their line ends.
  const title = tidy(rest.split(MARKER)[0]!);
  return date ? { date, ...(title && { title }) } : {};
}

/** Every hand-in, in order. Anything between them is passed over. */
export function* readFreeText(text: string): Work<HandIn[]> {
  const records = yield* findRecords(text);
  const gapBefore = (record: FoundRecord | undefined, i: number) =>
    text.slice(records[i - 1]?.end ?? 0, record?.start);
  const gaps = [...records, undefined].map(gapBefore);
  const isList = isNameThenRecord(gaps);
  const found: HandIn[] = [];

  for (const [i, { record }] of records.entries()) {
    yield;
    const [unmarked, ...marked] = gaps[i]!.split(MARKER) as [string, ...string[]];
    const after = nameAfter(gaps[i + 1]!, i + 1 === records.length);
    const last = marked.at(-1);
    const beginsOwnRow = /\n$/.test(gaps[i]!) && !!after && gaps[i + 1]!.startsWith('\t');
    const isInQuotedCell = (marked.at(-2) ?? unmarked).endsWith('"');
    const name = last === undefined || beginsOwnRow ? undefined : markedName(last, isInQuotedCell);
    for (const line of name === undefined ? marked : marked.slice(0, -1))
      found.push(withoutRecord(line));
    const before = last?.replace(/^[^|\n]*\|?/, '') ?? unmarked;
    if (name === undefined)
      found.push({ name: bareName(before, after, i > 0 || !!last, isList), record });
    else found.push({ name, record, ...savedDetails(gaps[i + 1]!) });
  }
  yield;
  return found.concat(gaps.at(-1)!.split(MARKER).slice(1).map(withoutRecord));
}
