// Rounds and calculations as one line of text, in the digits of a language.
import type { Localize } from '../../core/localize.js';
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

/** Without a mark after each space, Arabic digits would still run right to left. */
function equation({ operation }: Round, operands: string[], result: Term, localize: Localize) {
  const text = `${operands.join(` ${SIGNS[operation]} `)} = ${writeTerm(result, localize)}`;
  return localize.direction === 'rtl' ? `\u2066${text.replaceAll(' ', ' \u200e')}\u2069` : text;
}

/** Such as `3 + (−1) = 2`. */
export function writeCalculation(round: Round, path: Path, localize: Localize): string {
  const operands = termsOn(round, path).map((term, level) =>
    level && toNumber(term) < 0 ? `(${writeTerm(term, localize)})` : writeTerm(term, localize),
  );
  return equation(round, operands, resultOf(round, path), localize);
}

/** Such as `[1 | 3] + [−1 | 2] = 2`. */
export function writeBoard(round: Round, localize: Localize): string {
  const levels = round.levels.map((level) => level.map((term) => writeTerm(term, localize)));
  return equation(
    round,
    levels.map((level) => `[${level.join(' | ')}]`),
    round.target,
    localize,
  );
}
