// Finds records in text that mail and chat have wrapped, quoted and decorated.
import { isTag } from '../../games/catalog.js';
import { hash } from '../../kit/kernel/random.js';
import { MAX_RECORD_LENGTH } from '../../kit/kernel/record.js';
import type { Work } from '../../kit/kernel/work.js';
import { LESSON_TAG } from '../../lesson/plan.js';

export interface FoundRecord {
  record: string;
  start: number;
  end: number;
}

/** So much text is gone through between one pause and the next. */
const PIECE_LENGTH = 20_000;
/** What may land inside a record: line breaks, quoting, escapes and invisible break points. */
const SIGNAL = /[^\s>=\\\p{Cf}]+/gu;
/** A record begins with its version and its tag. */
const RECORD_START = /\d\.(?=([a-z][a-z\d]{0,30}(?:_[a-z\d]{1,30}){1,4})\.)/g;
const BODY_AND_CHECKSUM = /^(\w*(?:\.\w*){4})\.(\w{1,7})/;

/** The whole record that this text begins with. Only its checksum can tell where it ends. */
function wholeRecord(text: string): string | undefined {
  const [, body = '', tail = ''] = BODY_AND_CHECKSUM.exec(text) ?? [];
  const checksum = hash(body).toString(36);
  return tail.startsWith(checksum) ? `${body}.${checksum}` : undefined;
}

export const isWhole = (record: string): boolean => wholeRecord(record) === record;

/** The text without its noise, and the place in the text of each character that is left. */
function* withoutNoise(text: string): Work<[dense: string, places: Uint32Array]> {
  const places = new Uint32Array(text.length);
  const pieces: string[] = [];
  let length = 0;
  for (let from = 0; from < text.length; from += PIECE_LENGTH) {
    if (from) yield;
    const runs: string[] = [];
    for (const { 0: run, index } of text.slice(from, from + PIECE_LENGTH).matchAll(SIGNAL)) {
      for (let i = 0; i < run.length; i++) places[length++] = from + index + i;
      runs.push(run);
    }
    pieces.push(runs.join(''));
  }
  return [pieces.join(''), places];
}

/** Each record, whole or damaged, in order. A file's name such as `week1.my_work.pdf` is neither. */
export function* findRecords(text: string): Work<FoundRecord[]> {
  const [dense, places] = yield* withoutNoise(text);
  const starts = [...dense.matchAll(RECORD_START)];
  const found: FoundRecord[] = [];
  for (const [i, { index: at, 1: name }] of starts.entries()) {
    yield;
    const start = places[at]!;
    const whole = wholeRecord(dense.slice(at, at + MAX_RECORD_LENGTH));
    const tag = name!.replaceAll('_', '-');
    if (whole) {
      found.push({ record: whole, start, end: places[at + whole.length - 1]! + 1 });
    } else if ((isTag(tag) || tag === LESSON_TAG) && !/\p{L}/u.test(text[start - 1] ?? '')) {
      const next = starts[i + 1];
      const limit = Math.min(next ? places[next.index]! : Infinity, start + MAX_RECORD_LENGTH);
      const [record] = /^[\w.]+/.exec(text.slice(start, limit))!;
      found.push({ record, start, end: start + record.length });
    }
  }
  return found;
}
