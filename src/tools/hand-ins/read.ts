// Finds the lines that pupils hand in, `game-widgets | name | record`, in whatever they came by.
import { finish, type Work } from '../../kit/kernel/work.js';
import { foldName, type HandIn } from '../../runtime/hand-in/line.js';
import { readFreeText } from './free-text.js';
import { isWhole } from './records.js';

/** The first of two dates, where there are any. */
const earlier = (a: string | undefined, b: string | undefined) => (a && b && b < a ? b : (a ?? b));

/** One line from two senders is two hand-ins, since one of them has copied it. */
const mayBeOne = (a: HandIn, b: HandIn) =>
  !a.sender || !b.sender || foldName(a.sender) === foldName(b.sender);

/** A reply quotes a line again, perhaps cut short, and a file is saved twice. Each counts once. */
export function* withoutRepeats(handIns: readonly HandIn[]): Work<HandIn[]> {
  const wholeByName = new Map<string, Map<string, HandIn[]>>();
  const kept: { handIn: HandIn; isCut: boolean }[] = [];
  for (const given of handIns) {
    yield;
    const handIn = { ...given };
    const { name, record } = handIn;
    if (!isWhole(record)) {
      kept.push({ handIn, isCut: !!record && !!name });
      continue;
    }
    const byRecord = wholeByName.get(foldName(name)) ?? new Map<string, HandIn[]>();
    const same = byRecord.get(record) ?? [];
    const first = same.find((other) => mayBeOne(other, handIn));
    if (first) {
      const date = earlier(first.date, handIn.date);
      Object.assign(first, { ...handIn, ...first }, date && { date });
      continue;
    }
    wholeByName.set(foldName(name), byRecord.set(record, [...same, handIn]));
    kept.push({ handIn, isCut: false });
  }

  const isStartOfWhole = (cut: HandIn) => {
    const start = cut.record.replace(/\.+$/, '');
    const wholes = [...(wholeByName.get(foldName(cut.name))?.values() ?? [])].flat();
    return wholes.some((whole) => whole.record.startsWith(start) && mayBeOne(whole, cut));
  };
  return kept.flatMap(({ handIn, isCut }) => (isCut && isStartOfWhole(handIn) ? [] : handIn));
}

/** Every hand-in in some plain text, in order. */
export const parseHandIns = (text: string): HandIn[] =>
  finish(withoutRepeats(finish(readFreeText(text))));
