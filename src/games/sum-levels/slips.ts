// Why some picks missed their target.
import { sum, type Localize } from '../../kit/rules.js';
import { messages } from './messages.js';
import { inWords } from './notation.js';
import {
  calculate,
  evaluate,
  isEqual,
  LARGEST,
  ratioOf,
  reduce,
  termLike,
  type Ratio,
} from './ratio.js';
import { resultOf, targetOf, termsOn, valueOf, type Path, type Round } from './round.js';
import { isProduct, partsOf, SIGNS, toNumber, type Operation, type Term } from './terms.js';

/** What children do in place of each operation. Any other that fits their picks does so by chance. */
const MISTAKEN_FOR: Record<Operation, Operation[]> = {
  add: ['subtract', 'multiply'],
  subtract: ['add'],
  multiply: ['add'],
  divide: ['subtract', 'multiply'],
};

/** Whether the target comes of working with the numerators as if the denominators were alike. */
function ignoresDenominators(operation: Operation, terms: Term[], target: Ratio): boolean {
  const parts = terms.map(partsOf);
  const bottoms = parts.flatMap(([, bottom]) => bottom ?? []);
  if (new Set(bottoms).size < 2) return false;
  const across = (numbers: number[]) =>
    sum(numbers.map((number, i) => (i && operation === 'subtract' ? -number : number)));
  const top = across(parts.map(([top]) => top));
  return [...bottoms, across(bottoms)].some((each) => each && isEqual(reduce(top, each), target));
}

/** The slip that would explain these picks, if it is one that children often make. */
function likelySlip(round: Round, path: Path, [gap, gapParts]: Ratio, localize: Localize) {
  const { operation } = round;
  const terms = termsOn(round, path);
  const target = targetOf(round);
  const ratios = terms.map(ratioOf);
  /** Whether the picks make the target once one of them is multiplied by this. */
  const worksScaled = (by: Ratio) =>
    ratios.some((_, changed) => {
      const seen = ratios.map((ratio, i) =>
        i === changed ? calculate('multiply', ratio, by) : ratio,
      );
      return isEqual(
        seen.reduce((result, next) => calculate(operation, result, next)),
        target,
      );
    });
  const other = MISTAKEN_FOR[operation].find((each) => isEqual(evaluate(each, terms), target));
  const denominators = new Set(terms.flatMap((term) => partsOf(term)[1] ?? []));
  const hasDecimals = !denominators.size && round.levels.flat().some((term) => toNumber(term) % 1);

  if (ratios.some(([top]) => top < 0) && worksScaled([-1, 1]))
    return localize.text(messages.slipSign);
  // Among numbers drawn evenly, any other slip would fit only by chance.
  if (!round.answer) return undefined;
  if (other)
    return localize.text(messages.slipOperation, { other: SIGNS[other], own: SIGNS[operation] });
  if (hasDecimals && (worksScaled([10, 1]) || worksScaled([1, 10])))
    return localize.text(messages.slipPoint);
  if (isProduct(operation) || valueOf(round, path)[0] < 0) return undefined;
  if (ignoresDenominators(operation, terms, target)) return localize.text(messages.slipDenominator);
  const isCarry = hasDecimals ? gap === gapParts : !denominators.size && gap === 10;
  return isCarry ? localize.text(messages.slipCarry) : undefined;
}

/** What the picks make, how far off that is, and the likely reason. */
export function explainMiss(round: Round, path: Path, localize: Localize) {
  const result = valueOf(round, path);
  const target = targetOf(round);
  const [signedGap, parts] = calculate('subtract', result, target);
  const gap: Ratio = [Math.abs(signedGap), parts];
  const isUneven = round.operation === 'divide' && result[1] > 1 && target[1] === 1;
  const terms = [...termsOn(round, path), round.target];
  return [
    // A gap in parts finer than the largest denominator may be inexact, so it goes unsaid.
    parts <= LARGEST &&
      localize.text(
        isUneven ? messages.remainder : signedGap > 0 ? messages.over : messages.under,
        {
          sum: inWords(resultOf(round, path), localize),
          gap: inWords(termLike(round.operation, terms, gap), localize),
        },
      ),
    likelySlip(round, path, gap, localize),
  ];
}
