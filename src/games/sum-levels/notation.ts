// Numbers, calculations and rounds as text, in the digits of a language. In every language,
// arithmetic runs from left to right, and a minus sign stands on the left of its number.
import type { Localize } from '../../kit/rules.js';
import { messages } from './messages.js';
import { resultOf, termsOn, type Board, type Path, type Round } from './round.js';
import { partsOf, SIGNS, toNumber, type Term } from './terms.js';

export const writeTerm = (term: Term, localize: Localize): string =>
  partsOf(term)
    .map((part) => localize.number(part!))
    .join('/');

export const decimalMark = (localize: Localize): string => localize.number(0.5)[1]!;

/** What a pupil typed, in the reader's digits. */
export function writeTyped(typed: string, localize: Localize): string {
  const text = typed
    .replace(/\d/g, (digit) => localize.number(+digit))
    .replace(/[.,]/g, decimalMark(localize));
  return localize.leftToRight(text.replace('-', '−'));
}

/** A term as it is said: "3 quarters", since screen readers take 3/4 for a date or a path. */
export function inWords(term: Term, localize: Localize): string {
  const [top, bottom] = partsOf(term);
  const written = localize.number(top);
  if (!bottom) return written;
  const names = localize.text(messages.fractionNames, { count: Math.abs(top) }).split(',');
  const name = names[bottom - 2];
  return name ? `${written} ${name}` : localize.text(messages.fraction, { top, bottom });
}

/** Such as `3 + (−1) = 2`. */
export function writeCalculation(
  board: Board,
  path: Path,
  localize: Localize,
  result = writeTerm(resultOf(board, path), localize),
): string {
  const operands = termsOn(board, path).map((term, level) =>
    level && toNumber(term) < 0 ? `(${writeTerm(term, localize)})` : writeTerm(term, localize),
  );
  return localize.leftToRight(`${operands.join(` ${SIGNS[board.operation]} `)} = ${result}`);
}

/** Such as `1, 2, or 3`. Commas would not keep 0,5 and 1,5 apart, so those all get an "or". */
function oneOf(terms: string[], { locale }: Localize): string {
  const list = new Intl.ListFormat(locale, { type: 'disjunction' });
  return terms.some((term) => term.includes(','))
    ? terms.reduce((before, term) => list.format([before, term]))
    : list.format(terms);
}

/** Such as `(1 or 3) + (−1 or 2) = 2`. */
export function writeBoard({ operation, levels, target }: Round, localize: Localize): string {
  const isRightToLeft = localize.direction === 'rtl';
  const write = (term: Term) => writeTerm(term, localize);
  const choices = levels
    .map((level) => `(${oneOf(level.map(write), localize)})`)
    // A level that was split between lines would be jumbled with its neighbour.
    .map((level) => (isRightToLeft ? `\u2067${level.replaceAll(' ', '\u00a0')}\u2069` : level))
    .join(` ${SIGNS[operation]} `);
  const text = `${choices} = ${write(target)}`;
  return isRightToLeft ? `\u2066${text}\u2069` : text;
}
