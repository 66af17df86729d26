// Rounds dealt at random. Seeds and records rely on every draw staying as it is, in this file, in
// answer.ts and in choices.ts.
import { badValue, type Random } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import type { Round } from '../round.js';
import type { Settings } from '../settings.js';
import { OPERATIONS, type Term } from '../terms.js';
import { drawAddends, drawFactors, type Level } from './answer.js';
import { drawChoices } from './choices.js';
import { resultOf } from './paths.js';
import { isProduct, LARGEST, reduce } from './ratio.js';

/** How many parts a whole has at most. */
const PARTS = { whole: 1, tenths: 10, hundredths: 100, fractions: 12 };
const FRIENDLY_DENOMINATORS = [3, 4, 5, 6, 8, 10, 12];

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
  const { kind } = settings;
  const operation = settings.operation === 'mixed' ? random.pick(OPERATIONS) : settings.operation;
  const roomy = FRIENDLY_DENOMINATORS.filter(
    (parts) => parts > Math.max(settings.levels, settings.choices),
  );
  const parts = kind === 'fractions' ? random.pick(roomy) : PARTS[kind];
  const dealing = { settings, random, operation, parts };
  const drawn = isProduct(operation) ? drawFactors(dealing, state, number) : drawAddends(dealing);
  const counts = drawChoices(dealing, drawn);

  // Some rounds of fractions share a denominator, and the first always does.
  const isSimplified = isProduct(operation) || (number > 1 && random.below(2));
  function termOf(count: number, { unit }: Level): Term {
    const [top, bottom] = reduce(count * unit[0], unit[1]);
    if (kind !== 'fractions' || bottom === 1) return top / bottom;
    return isSimplified ? `${top}/${bottom}` : `${count}/${parts}`;
  }

  const answer = drawn.map(({ right }, i) => counts[i]!.indexOf(right));
  const levels = drawn.map((each, i) => counts[i]!.map((count) => termOf(count, each)));
  return { operation, levels, target: resultOf({ operation, levels }, answer), answer };
}
