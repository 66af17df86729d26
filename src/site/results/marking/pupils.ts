// Who is who. Where two hand-ins may be from two pupils, they are.
import type { Work } from '../../../kit/kernel/work.js';
import { foldName, tidy, type HandIn } from '../../../runtime/hand-in/line.js';
import { MAX_TITLE_ROWS } from '../../../tools/hand-ins/table.js';
import { distinct, groupBy } from './groups.js';

/** A program that could not write a letter has put one of these in its place. */
const LOST_LETTER = /[\ufffd?]/;
const LIST_HEADING =
  /^((first|last|full|sur|family|given|pupil|student)?\s*names?\s*)+$|^(nom|prénom|nombre|vorname|nachname|نام|الاسم)$/i;
const ADDRESS = /[^\s,;"]+@[^\s,;"]+/g;
const MAX_LISTED = 1000;

/** The hand-ins of each pupil. Names that differ are never one pupil's, and nor are two senders. */
export function byPupil<Given extends HandIn>(handIns: readonly Given[]): Given[][] {
  const namesakes = groupBy(handIns, (handIn) => {
    const isKnown = handIn.name && (handIn.sender ?? !LOST_LETTER.test(handIn.name));
    return isKnown ? foldName(handIn.name) : handIn;
  });
  return namesakes.flatMap((own) => {
    const senderOf = ({ sender }: HandIn) => sender && foldName(sender);
    const senders = new Set(own.map(senderOf).filter(Boolean));
    return senders.size > 1 ? groupBy(own, senderOf) : [own];
  });
}

/** A name's words, whatever their accents. A list may have them in any order. */
const wordsOf = (name: string): string[] =>
  foldName(name)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A line's name, less its number, its quotation marks and any address beside it. */
function nameIn(line: string): string {
  const bare = line.replace(/^\s*(\p{Nd}+[.),;\t]|[-*•] )/u, '').replace(ADDRESS, '');
  const parts = bare.replace(/[";]/g, ' ').split(',').map(tidy);
  return parts.filter(Boolean).join(', ');
}

const isHeadings = (line: string): boolean =>
  line.split(/[,;\t]/).some((cell) => LIST_HEADING.test(nameIn(cell)));

/** One name on each line, perhaps numbered or in several columns; or all on one line, with commas. */
export function readClassList(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const isRunOn = lines.length === 1 && /[,;،].*[,;،]/.test(lines[0]!);
  const rows = isRunOn ? lines[0]!.split(/[,;،]/) : lines;
  // Whatever is above the headings is a title.
  const first = rows.slice(0, MAX_TITLE_ROWS).findLastIndex(isHeadings) + 1;
  return rows
    .slice(first, first + MAX_LISTED)
    .map(nameIn)
    .filter((name) => wordsOf(name).length);
}

/** For each pupil, the place in the class list of the only name that they can be, if there is one. */
export function* placesIn(
  classList: readonly string[],
  pupils: readonly Pick<HandIn, 'name' | 'sender'>[],
): Work<(number | undefined)[]> {
  const listed = classList.map((name, place) => ({ name, place, words: wordsOf(name) }));
  const taken = new Set<number>();

  function placeOf(name: string): number | undefined {
    const words = wordsOf(name);
    const has = (own: string[], word: string) =>
      own.some((other) => other === word || (word.length === 1 && other.startsWith(word)));
    const fitting = listed.filter((entry) => words.every((word) => has(entry.words, word)));
    const exact = fitting.filter((entry) => entry.words.length === words.length);
    // "Ada Lovelace" is also the "Ada" of a list of first names.
    const shorter = listed.filter((entry) => entry.words.every((word) => has(words, word)));
    const best = [exact, fitting, shorter].find(({ length }) => length) ?? [];
    if (!words.length || distinct(best, (entry) => foldName(entry.name)).length !== 1)
      return undefined;
    // A list may have one name twice, for two pupils.
    const { place } = best.find((entry) => !taken.has(entry.place)) ?? best[0]!;
    taken.add(place);
    return place;
  }

  const places = [];
  for (const { name, sender = '' } of pupils) {
    yield;
    places.push(placeOf(name) ?? placeOf(sender.replace(/@.*/, '')));
  }
  return places;
}
