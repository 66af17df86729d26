// Numbers as teachers and pupils type them.
import { plainText } from '../../../kit/rules.js';
import { LARGEST, writtenRatio } from '../ratio.js';
import { partsOf, type Term } from '../terms.js';

/** 1,000 could be one or a thousand, so it is neither. Nor are 1.000, and the 000 of 1 000. */
const UNCLEAR = /^[-+]?([1-9]\d*(,\d{3}|\.000)|0\d\d)$/;
const TERM = /^[-+]?(\d*[.,]\d{1,6}|\d+(\/[1-9]\d{0,5})?)$/;
/** Such as 1 1/2, or 1&1/2 as `tidy` writes 1½. */
const MIXED = /^([-+]?)(\d+)[ &](\d+)\/([1-9]\d{0,5})$/;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?$/;

/** Text with plain digits and marks, and single spaces. Line ends stay. */
export const tidy = (text: string): string =>
  plainText(text)
    .toLowerCase()
    // Word processors turn 1/2 into ½. After a digit, it is joined to that by a mark of our own.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, '&')
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize('NFKC'))
    .replaceAll('⁄', '/')
    .replaceAll('٫', '.')
    .replaceAll('؛', ';')
    .replaceAll('،', ', ')
    .replace(/[^\S\r\n]+/g, ' ');

/** `3/2` for `1 1/2`, and `1000` for `1 000`. Any other text stays as it is. */
export function joinSpaced(text: string): string {
  const [, sign, whole, top, bottom] = MIXED.exec(text) ?? [];
  if (bottom && +top! < +bottom) return `${sign}${+whole! * +bottom + +top!}/${bottom}`;
  return THOUSANDS.test(text) ? text.replaceAll(' ', '') : text;
}

/** The one number that this tidy text spells, such as `0,5`, `2/4`, `1 1/2` or `1 000`. */
export function readTerm(text: string): Term | undefined {
  const joined = joinSpaced(text);
  if (!TERM.test(joined) || UNCLEAR.test(joined)) return undefined;
  const [top, bottom] = partsOf(joined.replace(',', '.'));
  const term = bottom ? `${top}/${bottom}` : top + 0;
  return Math.abs(writtenRatio(term)[0]) <= LARGEST ? term : undefined;
}

/** The texts of a level's numbers. Where commas part them, a number may have spaces in it. */
export function splitLevel(level: string): string[] {
  const items = level.split(/ ?,(?: |$)/).map((item) => item.trim());
  const isOneNumber = (item: string) => items.length > 1 && joinSpaced(item) !== item;
  return items.flatMap((item) => (isOneNumber(item) ? item : item.split(' '))).filter(Boolean);
}

/** The first character that is not among these, named so that even an unseen one can be found. */
export function strayCharacter(text: string, allowed: RegExp): string | undefined {
  const stray = [...text].find((character) => !allowed.test(character));
  if (!stray || !/\p{C}/u.test(stray)) return stray;
  return `U+${stray.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
