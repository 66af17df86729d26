// Rounds and calculations as one line of text, in the digits of a language.
import type { Localize } from '../../kit/rules.js';
import { resultOf, search } from './curriculum/paths.js';
import { ratioOf } from './curriculum/ratio.js';
import type { Path, Round } from './round.js';
import { partsOf, SIGNS, termsOn, toNumber, type Term } from './terms.js';

export const anAnswer = (round: Round): Path =>
  round.answer ?? search(round, ratioOf(round.target))[1]!;

const writeTerm = (term: Term, localize: Localize) =>
  partsOf(term)
    .map((part) => localize.number(part!))
    .join('/');

/** Such as `3 + (−1) = 2`. */
export function writeCalculation(round: Round, path: Path, localize: Localize): string {
  const operands = termsOn(round, path).map((term, level) =>
    level && toNumber(term) < 0 ? `(${writeTerm(term, localize)})` : writeTerm(term, localize),
  );
  const result = writeTerm(resultOf(round, path), localize);
  const text = `${operands.join(` ${SIGNS[round.operation]} `)} = ${result}`;
  // Without a mark after each space, Arabic digits would still run right to left.
  return localize.direction === 'rtl' ? `\u2066${text.replaceAll(' ', ' \u200e')}\u2069` : text;
}

/** Such as `1, 2, or 3`. Commas would not keep 0,5 and 1,5 apart, so those all get an "or". */
function oneOf(terms: string[], { locale }: Localize): string {
  const list = new Intl.ListFormat(locale, { type: 'disjunction' });
  return terms.some((term) => term.includes(','))
    ? terms.reduce((before, term) => list.format([before, term]))
    : list.format(terms);
}

/** Such as `(1 or 3) + (−1 or 2) = 2`. In any language the levels run from left to right. */
export function writeBoard({ operation, levels, target }: Round, localize: Localize): string {
  const isRightToLeft = localize.direction === 'rtl';
  const write = (term: Term) =>
    toNumber(term) < 0
      ? localize.leftToRight(writeTerm(term, localize))
      : writeTerm(term, localize);
  const choices = levels
    .map((level) => `(${oneOf(level.map(write), localize)})`)
    // A level that was split between lines would be jumbled with its neighbour.
    .map((level) => (isRightToLeft ? `\u2067${level.replaceAll(' ', '\u00a0')}\u2069` : level))
    .join(` ${SIGNS[operation]} `);
  const text = `${choices} = ${write(target)}`;
  return isRightToLeft ? `\u2066${text}\u2069` : text;
}
