// Rounds dealt at random. The answer is drawn first, and each level is filled round it with the
// numbers that a child's mistakes would lead to. Seeds and records rely on every draw staying as it is.
import { range, sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { badValue } from '../../../core/settings.js';
import { messages } from '../messages.js';
import type { Round } from '../round.js';
import type { Settings } from '../settings.js';
import { OPERATIONS, type Term } from '../terms.js';
import { resultOf } from './paths.js';
import { calculate, gcd, isProduct, LARGEST, reduce, type Ratio } from './ratio.js';

type Bounds = readonly [low: number, high: number];

/** One level's numbers, counted in its unit: in tenths, 0.7 is 7. */
interface Level {
  unit: Ratio;
  right: number;
  allowed: Bounds;
}

/** How many parts a whole has at most. */
const PARTS = { whole: 1, tenths: 10, hundredths: 100, fractions: 12 };
const FRIENDLY_DENOMINATORS = [3, 4, 5, 6, 8, 10, 12];
/** The times tables go this far. */
const LARGEST_FACT = 12;

const clamp = (value: number, [low, high]: Bounds) => Math.max(low, Math.min(value, high));

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** Throws if no round could be dealt within `min` and `max`, or a result could be too large. */
export function checkRange({ operation, kind, tables, levels, min, max }: Settings): void {
  const uses = (own: string) => operation === own || operation === 'mixed';
  const hasProducts = uses('multiply') || uses('divide');
  if (tables && !hasProducts) throw badValue('tables', tables, [messages.allowedWithProduct]);
  const least = (levels - 1) * min;
  if (uses('subtract') && least > max && min > 0) {
    throw badValue('max', max, [
      messages.allowedToSubtract,
      { least, min: `${min}`, levels: `${levels}` },
    ]);
  }
  if (uses('divide') && !min && !max) throw badValue('max', max, [messages.allowedDivisor]);
  const most = Math.max(-min, max, 1);
  const partsUsed = PARTS[kind] ** (most < 2 ? levels : uses('divide') ? 2 : 1);
  const largest = most ** (levels - 1) * Math.max(most, ...(tables ?? [])) * partsUsed;
  if (hasProducts && largest > LARGEST) throw badValue('levels', levels, [messages.allowedSize]);
}

export function dealRound(
  random: Random,
  state: number,
  number: number,
  settings: Settings,
): Round {
  const { kind, tables, levels: height, choices, min, max } = settings;
  const operation = settings.operation === 'mixed' ? random.pick(OPERATIONS) : settings.operation;
  const roomy = FRIENDLY_DENOMINATORS.filter((parts) => parts > Math.max(height, choices));
  const parts = kind === 'fractions' ? random.pick(roomy) : PARTS[kind];

  /** Of the range from `min` to `max`, counted in `parts`, the stretch of this width that is nearest to 0. */
  function nearZero(width: number, parts = 1): Bounds {
    const low = Math.max(min * parts, Math.min(-width, max * parts - width));
    return [low, Math.min(max * parts, Math.max(low + width, width))];
  }
  /** A level in whole numbers or in `parts`. Its answer is not 0, nor whole among parts, if it can help it. */
  function level(parts: number, [low, high]: Bounds, place = random.below(high - low + 1)): Level {
    let right = low + place;
    if (parts > 1 ? right % parts === 0 : !right) right += right < high ? 1 : right > low ? -1 : 0;
    return { unit: [1, parts], right, allowed: [min * parts, max * parts] };
  }
  // Beside whole factors, which need a wide range, a decimal or a fraction stays small.
  const isSmall = parts > 1 && (isProduct(operation) || settings.operation === 'mixed');
  const width = operation === 'divide' ? Math.min(parts, LARGEST_FACT) : parts;
  const [low, high] = isSmall ? nearZero(width, parts) : [min * parts, max * parts];

  function addends(): Level[] {
    if (operation === 'add' || min < 0) return range(height).map(() => level(parts, [low, high]));
    const room = Math.max(high, (height - 1) * low);
    const share = Math.max(low, Math.floor((room - 1) / (height - 1)));
    const rest = range(height - 1).map(() => level(parts, [low, share]));
    const taken = sum(rest.map(({ right }) => right));
    return [level(parts, [Math.min(taken + 1, room), room]), ...rest];
  }

  function factors(): Level[] {
    const isDivision = operation === 'divide';
    const whole = (bounds: Bounds) => level(1, [min < 0 ? bounds[0] : clamp(2, bounds), bounds[1]]);
    const other = (bounds: Bounds) =>
      isDivision || Math.max(-min, max) > 1 ? whole(bounds) : level(parts, [low, high]);
    // Striding through the facts, rather than drawing them, asks each once before any comes again.
    const count = high - low + 1;
    let stride = (state >>> 8) % count;
    while (gcd(stride, count) > 1) stride++;
    const fact = level(parts, [low, high], (state + number * stride) % count);
    const partner = isDivision
      ? whole([min < 0 ? -9 : 2, clamp(max, [5, LARGEST_FACT])])
      : other([min, max]);
    if (tables) Object.assign(partner, level(1, [min, max]), { right: random.pick(tables) });
    const isFactFirst = isDivision ? tables : random.below(2);
    const [first, ...rest] = isFactFirst ? [fact, partner] : [partner, fact];
    rest.push(...range(height - 2).map(() => other(nearZero(3))));
    if (isDivision) {
      // The dividends are the quotients times all the divisors, so the answer comes out exactly.
      for (const { right, unit } of rest) {
        first.unit = calculate('multiply', first.unit, reduce(right, unit[1]));
      }
      first.allowed = [min < 0 ? -Infinity : 1, Infinity];
    }
    return [first, ...rest];
  }

  const drawn = isProduct(operation) ? factors() : addends();
  const total = sum(drawn.map(({ right }, i) => (i && operation === 'subtract' ? -right : right)));

  function fill({ right, allowed, unit }: Level, index: number): number[] {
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
  }

  // Some rounds of fractions share a denominator, and the first always does.
  const isSimplified = isProduct(operation) || (number > 1 && random.below(2));
  function termOf(count: number, { unit }: Level): Term {
    const [top, bottom] = reduce(count * unit[0], unit[1]);
    if (kind !== 'fractions' || bottom === 1) return top / bottom;
    return isSimplified ? `${top}/${bottom}` : `${count}/${parts}`;
  }

  const counts = drawn.map(fill);
  const answer = drawn.map(({ right }, i) => counts[i]!.indexOf(right));
  const levels = drawn.map((each, i) => counts[i]!.map((count) => termOf(count, each)));
  return { operation, levels, target: resultOf({ operation, levels }, answer), answer };
}
