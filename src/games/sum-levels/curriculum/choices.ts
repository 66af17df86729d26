// The wrong numbers beside an answer: first those that a child's mistakes would lead to.
import { range, sum, type Random } from '../../../kit/rules.js';
import { clamp, type Dealing, type Level } from './answer.js';
import { isProduct } from './ratio.js';

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** Each level's numbers, counted in its unit. They differ wherever its range allows. */
export function drawChoices(
  { settings, random, operation, parts }: Dealing,
  levels: Level[],
): number[][] {
  const { kind, choices } = settings;
  const total = sum(levels.map(({ right }, i) => (i && operation === 'subtract' ? -right : right)));
  return levels.map(({ right, allowed, unit }, index) => {
    const side = random.pick([-1, 1]);
    const mistakes = [
      // Miscounting by one, or the next fact in the table. The answer is seldom the middle one.
      right + side,
      right + random.pick([-side, 2 * side, 3 * side]),
      // A lost sign.
      -right,
      // A lost carry, and working the wrong way from the target.
      ...(isProduct(operation) ? [] : [right + 10 * side, 2 * total - right]),
      // The same numerator over another denominator, or the point in the wrong place.
      ...(parts > 1 ? (kind === 'fractions' ? [2, 1 / 2] : [10, 1 / 10]) : []).map(
        (by) => right * by,
      ),
    ];
    const nearby = range(2 * choices + 2).map(
      (i) => clamp(right, allowed) + (i % 2 ? -side : side) * (i >> 1),
    );
    const isDivisor = index && operation === 'divide';
    const wrong = [...shuffled(mistakes, random), ...nearby].filter(
      (each) => Number.isInteger(each) && each === clamp(each, allowed) && (each || !isDivisor),
    );
    // Nobody mistakes 0, or a whole number among fractions, for the answer.
    const tempts = (each: number) =>
      kind === 'fractions' && unit[1] > 1 ? (each * unit[0]) % unit[1] : each;
    const distinct = [...new Set([right, ...wrong.filter(tempts), ...wrong])];
    return shuffled(
      range(choices).map((i) => distinct[i % distinct.length]!),
      random,
    );
  });
}
