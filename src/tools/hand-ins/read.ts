// Finds the lines that pupils hand in, `game-widgets | name | record`, in whatever they came by.
import { sum } from '../../kit/kernel/data.js';
import type { HandIn } from '../../runtime/hand-in/line.js';
import { readFreeText } from './free-text.js';
import { decodeMail } from './mail.js';
import { isWhole } from './records.js';
import { readTable } from './table.js';

export { handInLine, MAX_NAME_LENGTH, type HandIn } from '../../runtime/hand-in/line.js';

/** Room for 1,000 records of the greatest length, with their names. */
export const MAX_PASTE_LENGTH = 5_000_000;

/** Mails quote one another, so this is many times the results of a year group. */
const MAX_LINES = 20_000;
/** A marker, or the start of a record. */
const LINE = /widgets\s?\||\d\.[a-z][a-z\d]{0,30}_/gi;

/** The same for all that one pupil has handed in; empty if nothing says who that is. */
export const pupilOf = ({ name, sender }: HandIn): string =>
  (sender ?? name)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('ي', 'ی')
    .replaceAll('ك', 'ک')
    .toLowerCase();

/** A reply quotes a line again, perhaps cut short. That is no second hand-in. */
function withoutRepeats(handIns: readonly HandIn[]): HandIn[] {
  const wholeByPupil = new Map<string, Map<string, HandIn>>();
  for (const handIn of handIns.filter(({ record }) => isWhole(record))) {
    const own = wholeByPupil.get(pupilOf(handIn)) ?? new Map<string, HandIn>();
    if (!own.has(handIn.record)) own.set(handIn.record, handIn);
    wholeByPupil.set(pupilOf(handIn), own);
  }
  return handIns.filter((handIn) => {
    const { record } = handIn;
    const own = wholeByPupil.get(pupilOf(handIn));
    if (own?.has(record)) return own.get(record) === handIn;
    const isStartOf = (whole: string) => whole.startsWith(record.replace(/\.+$/, ''));
    return !(own && record && pupilOf(handIn) && [...own.keys()].some(isStartOf));
  });
}

/** Every hand-in in some texts, in order. Throws a `RangeError` past either limit. */
export function parseHandIns(...sources: string[]): HandIn[] {
  if (sum(sources.map(({ length }) => length)) > MAX_PASTE_LENGTH)
    throw new RangeError(`The limit is ${MAX_PASTE_LENGTH.toLocaleString('en')} characters.`);
  // Each line has two of these.
  if (sum(sources.map((text) => text.match(LINE)?.length ?? 0)) > 2 * MAX_LINES)
    throw new RangeError(`The limit is ${MAX_LINES.toLocaleString('en')} lines.`);
  return withoutRepeats(
    sources.flatMap((text) => readTable(text) ?? readFreeText(decodeMail(text))),
  );
}
