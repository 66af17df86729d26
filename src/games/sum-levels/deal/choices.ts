// The wrong numbers beside an answer: first those that a child's mistakes would lead to.
import { range, sum, type Random } from '../../../kit/rules.js';
import { isProduct } from '../terms.js';
import { clamp, type Dealing, type Level } from './answer.js';

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** The wrong numbers that one level may have, counted in its unit, with the most tempting first. */
function wrongNumbers(dealing: Dealing, levels: Level[], index: number): number[] {
  const { settings, random, operation, parts } = dealing;
  const { kind, choices } = settings;
  const { right, allowed, unit } = levels[index]!;
  const total = sum(levels.map(({ right }, i) => (i && operation === 'subtract' ? -right : right)));
  const side = random.pick([-1, 1]);
  const mistakes = [
    // Miscounting by one, or the next fact in the table.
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
    // A mistake that was always there would point to the answer.
  ].filter(() => !dealing.isMended || random.below(2));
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
  return [...new Set([...wrong.filter(tempts), ...wrong])].filter((each) => each !== right);
}

/**
 * Each level's numbers, counted in its unit. They differ wherever its range allows. `ranks` says
 * how many on each level should be smaller than the right one.
 */
export function drawChoices(dealing: Dealing, levels: Level[], ranks?: number[]): number[][] {
  const { choices } = dealing.settings;
  return levels.map(({ right }, index) => {
    const wrong = wrongNumbers(dealing, levels, index);
    const rank = ranks?.[index];
    const ranked =
      rank === undefined
        ? []
        : [
            ...wrong.filter((each) => each < right).slice(0, rank),
            ...wrong.filter((each) => each > right).slice(0, choices - 1 - rank),
          ];
    const distinct = [...new Set([right, ...ranked, ...wrong])];
    return shuffled(
      range(choices).map((i) => distinct[i % distinct.length]!),
      dealing.random,
    );
  });
}
