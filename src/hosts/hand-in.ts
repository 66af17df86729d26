// The line that a pupil hands in, `game-widgets | name | record`, and how to find such lines again
// after mail and chat have wrapped, quoted and decorated them.
import { attempt, Problem } from '../core/problem.js';
import { MAX_RECORD_LENGTH, openRecord } from '../core/record.js';

export interface HandIn {
  /** Empty if none was found. */
  name: string;
  /** Made whole again where it can be. Otherwise `loadMatch` says what is wrong with it. */
  record: string;
}

export const MAX_NAME_LENGTH = 80;
/** Room for some 500 records of the greatest length. */
export const MAX_PASTE_LENGTH = 2_000_000;

const MARKER = /game-widgets\s{0,9}\|/i;
/** What may land inside a record: line breaks, quoting, escapes and invisible break points. */
const NOISE = /[\s>=\\\p{Cf}]/u;
/** A record begins with its version and its game. */
const RECORD_START = /\d\.[a-z]{1,20}_[a-z]{1,20}\./g;
const BODY_AND_CHECKSUM = /^((?:\w*\.){5})(\w{1,7})/;
/** The bar before a record, and any mark with which a chat sets the record off as code. */
const LAST_BAR = / ?\|[ `*_"<]{0,9}$/;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

const tidy = (name: string): string =>
  name.replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim();

export const handInLine = ({ name, record }: HandIn): string =>
  `game-widgets | ${tidy(name)} | ${record}`;

/** The whole record that this text begins with. Only its checksum can tell where it ends. */
function wholeRecord(text: string): string | undefined {
  const [, body = '', tail = ''] = BODY_AND_CHECKSUM.exec(text) ?? [];
  return [...tail]
    .map((_, i) => body + tail.slice(0, i + 1))
    .find((record) => !(attempt(() => openRecord(record)) instanceof Problem));
}

/** Each record in the text, with where it begins and ends. */
function* findRecords(text: string): Generator<{ record: string; start: number; end: number }> {
  const places: number[] = [];
  for (let i = 0; i < text.length; i++) if (!NOISE.test(text[i]!)) places.push(i);
  const dense = places.map((place) => text[place]).join('');
  const starts = [...dense.matchAll(RECORD_START)].map(({ index }) => index);

  for (const [i, at] of starts.entries()) {
    const rest = dense.slice(at, Math.min(at + MAX_RECORD_LENGTH, starts[i + 1] ?? Infinity));
    const start = places[at]!;
    const record = wholeRecord(rest) ?? /^[\w.]+/.exec(text.slice(start, start + rest.length))![0];
    yield { record, start, end: places[at + record.length - 1]! + 1 };
  }
}

/** The name between the marker and its record, which a narrow mail may have wrapped and quoted. */
const markedName = (text: string): string =>
  tidy(text.replace(/=\r?\n/g, '').replace(/\n[> ]*/g, ' ')).replace(LAST_BAR, '');

/** With no marker, as in a teacher's own list, the name is the last thing before the record. */
const bareName = (text: string): string =>
  text
    .split('\n')
    .map((line) => tidy(line).replace(/^[> ]+|[ :|,;–-]{1,9}$/g, ''))
    .findLast((line) => /[\p{L}\p{N}]/u.test(line)) ?? '';

/** A line whose record was lost on the way. Its pupil must not vanish from the list. */
const withoutRecord = (text: string): HandIn => ({
  name: tidy(text.split(/\||\n/, 1)[0]!),
  record: '',
});

/** Every hand-in in a class's worth of text, in order. Anything between them is passed over. */
export function parseHandIns(text: string): HandIn[] {
  if (text.length > MAX_PASTE_LENGTH) {
    const limit = MAX_PASTE_LENGTH.toLocaleString('en');
    throw new Error(`That is too much text. Paste up to ${limit} characters at a time.`);
  }
  const found: HandIn[] = [];
  let from = 0;
  for (const { record, start, end } of findRecords(text)) {
    const [before, ...marked] = text.slice(from, start).split(MARKER);
    const last = marked.pop();
    for (const line of marked) found.push(withoutRecord(line));
    found.push({ name: last === undefined ? bareName(before!) : markedName(last), record });
    from = end;
  }
  return found.concat(text.slice(from).split(MARKER).slice(1).map(withoutRecord));
}
