// In a right-to-left sentence a browser shows `7 − 2 = 5` backwards, as `5 = 2 − 7`.

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const START_LEFT_TO_RIGHT = '\u2066';
const END = '\u2069';
const LEFT_TO_RIGHT_MARK = '\u200e';
const RIGHT_TO_LEFT_MARK = '\u200f';
const UNBREAKABLE_SPACE = '\u00a0';
const WORD_JOINER = '\u2060';

const NUMBER = String.raw`\p{Nd}+(?:[.,٫٬]\p{Nd}+)*[%٪²³]?`;
const UNKNOWN = String.raw`[?؟□▢☐…]|_+|\.{3,}|\b[a-z]\b`;
const TERM = String.raw`\({0,3}[-−]?(?:${NUMBER}|${UNKNOWN})\){0,3}`;
const SIGN = '[-−–+×x*·÷/=≠≈<>≤≥]';
/** A colon divides only between spaces. Elsewhere it ends a label, as in `Question 1: 7 + 2`. */
const OPERATOR = ` ?${SIGN} ?| : `;
const CALCULATION = `${TERM}(?:(?:${OPERATOR})${TERM})+(?: ?=)?`;
const NEGATIVE = String.raw`(?<!\S)[-−]${NUMBER}`;
/** It never starts inside a number or a blank, so a long one is not read again from each place. */
const ARITHMETIC = new RegExp(String.raw`(?<![\p{Nd}_.])(?:${CALCULATION}|${NEGATIVE})`, 'gu');

/** Each number needs a mark too: signs between Arabic digits run leftwards in any surroundings. */
function isolate(arithmetic: string): string {
  const marked = arithmetic.replace(new RegExp(`${NUMBER}|؟`, 'gu'), `${LEFT_TO_RIGHT_MARK}$&`);
  // A line may break after a hyphen or a dash, even before an unbreakable space.
  const unbroken = marked
    .replace(/[-–](?= )/g, `$&${WORD_JOINER}`)
    .replaceAll(' ', UNBREAKABLE_SPACE);
  return START_LEFT_TO_RIGHT + unbroken + END;
}

/**
 * One line of an author's, with invisible marks that keep its arithmetic left to right and
 * unbroken. A line with nothing in a right-to-left script comes back as it is.
 */
export function withArithmeticLeftToRight(line: string): string {
  if (!RIGHT_TO_LEFT.test(line)) return line;
  const marked = line.replace(ARITHMETIC, isolate);
  if (marked === line) return line;
  // `dir="auto"` goes by the first letter or mark, which must not be one of the arithmetic's.
  const firstLetter = /\p{L}/u.exec(line.replace(ARITHMETIC, ''))?.[0];
  const isLeftToRight = !!firstLetter && !RIGHT_TO_LEFT.test(firstLetter);
  return isLeftToRight ? marked : RIGHT_TO_LEFT_MARK + marked;
}
