// The answer of a round dealt at random: one number for each level, of a size that suits a child.
import { range, sum, type Random } from '../../../kit/rules.js';
import { LARGEST_FACT } from '../facts/fact.js';
import { calculate, gcd, reduce, type Ratio } from '../ratio.js';
import type { Settings } from '../settings.js';
import type { Operation } from '../terms.js';

export type Bounds = readonly [low: number, high: number];

/** One level's numbers, counted in its unit: in tenths, 0.7 is 7. */
export interface Level {
  unit: Ratio;
  right: number;
  /** Where its wrong numbers may lie. */
  allowed: Bounds;
}

/** The round that is being dealt. */
export interface Dealing {
  settings: Settings;
  random: Random;
  operation: Operation;
  /** How many parts a whole has: 10 for tenths, or the round's denominator. */
  parts: number;
  /** Whether this is the mended generator. */
  isMended: boolean;
}

export const clamp = (value: number, [low, high]: Bounds): number =>
  Math.max(low, Math.min(value, high));

/** The stretch of this width that is nearest to 0, within `min` and `max` counted in `parts`. */
function nearZero({ min, max }: Settings, width: number, parts = 1): Bounds {
  const low = Math.max(min * parts, Math.min(-width, max * parts - width));
  return [low, Math.min(max * parts, Math.max(low + width, width))];
}

/** Where it can be helped, a level's answer is not 0, nor a whole number among parts. */
function drawLevel(
  { settings, random, parts }: Dealing,
  [low, high]: Bounds,
  place = random.below(high - low + 1),
): Level {
  let right = low + place;
  if (parts > 1 ? right % parts === 0 : !right) right += right < high ? 1 : right > low ? -1 : 0;
  return { unit: [1, parts], right, allowed: [settings.min * parts, settings.max * parts] };
}

/** Striding through 0 to `count` − 1, rather than drawing, gives each once before any comes again. */
export function strideThrough(count: number, state: number, number: number): number {
  let stride = (state >>> 8) % count;
  while (gcd(stride, count) > 1) stride++;
  return (state + number * stride) % count;
}

/** Numbers to add, or to subtract without going below 0 unless `min` does. */
export function drawAddends(dealing: Dealing): Level[] {
  const { settings, operation, parts } = dealing;
  const { levels, min, max } = settings;
  // A mixed game's range is wide for the sake of its whole factors.
  const isSmall = parts > 1 && settings.operation === 'mixed';
  const [low, high] = isSmall ? nearZero(settings, parts, parts) : [min * parts, max * parts];
  if (operation === 'add' || min < 0)
    return range(levels).map(() => drawLevel(dealing, [low, high]));

  // A small range that begins above 0 would be used up by what is taken away, and leave only 0.
  const wanted = dealing.isMended && isSmall ? (levels - 1) * low + high : high;
  const room = Math.max(Math.min(wanted, max * parts), (levels - 1) * low);
  const share = Math.max(low, Math.floor((room - 1) / (levels - 1)));
  const rest = range(levels - 1).map(() => drawLevel(dealing, [low, share]));
  const taken = sum(rest.map(({ right }) => right));
  return [drawLevel(dealing, [Math.min(taken + 1, room), room]), ...rest];
}

/**
 * Numbers to multiply or divide, in round `number` of the game whose random state is `state`. The
 * first two are a fact from the tables, of which only one is a decimal or a fraction. Any others are
 * small whole numbers.
 */
export function drawFactors(dealing: Dealing, state: number, number: number): Level[] {
  const { settings, random, parts } = dealing;
  const { levels, tables, min, max } = settings;
  const isDivision = dealing.operation === 'divide';
  const own: Bounds =
    parts > 1
      ? nearZero(settings, isDivision ? Math.min(parts, LARGEST_FACT) : parts, parts)
      : [min, max];
  const drawWhole = (bounds: Bounds) =>
    isDivision || Math.max(-min, max) > 1
      ? drawLevel({ ...dealing, parts: 1 }, [min < 0 ? bounds[0] : clamp(2, bounds), bounds[1]])
      : drawLevel(dealing, own);

  const fact = drawLevel(dealing, own, strideThrough(own[1] - own[0] + 1, state, number));
  const partner: Level = tables
    ? { unit: [1, 1], right: random.pick(tables), allowed: [min, max] }
    : drawWhole(isDivision ? [min < 0 ? -9 : 2, clamp(max, [5, LARGEST_FACT])] : [min, max]);
  const isFactFirst = isDivision ? tables : random.below(2);
  const [first, ...rest] = isFactFirst ? [fact, partner] : [partner, fact];
  rest.push(...range(levels - 2).map(() => drawWhole(nearZero(settings, 3))));
  if (!isDivision) return [first, ...rest];

  // The first level is so far the quotient. Times all the divisors, it divides exactly.
  const unit = rest.reduce(
    (product, { right, unit }) => calculate('multiply', product, reduce(right, unit[1])),
    first.unit,
  );
  return [{ unit, right: first.right, allowed: [min < 0 ? -Infinity : 1, Infinity] }, ...rest];
}
