// Rounds whose answer is drawn first, and then hidden among wrong numbers.
import { badValue, range, type Random } from '../../../kit/rules.js';
import { messages } from '../messages.js';
import { LARGEST, reduce } from '../ratio.js';
import { calculationOf, makesTarget, roundWith, type Path, type Round } from '../round.js';
import type { Settings } from '../settings.js';
import { isProduct, OPERATIONS, toNumber, type Term } from '../terms.js';
import { drawAddends, drawFactors, type Dealing, type Level } from './answer.js';
import { drawChoices } from './choices.js';

/** How many parts a whole has at most. */
const PARTS = { whole: 1, tenths: 10, hundredths: 100, fractions: 12 };
const FRIENDLY_DENOMINATORS = [3, 4, 5, 6, 8, 10, 12];
/** How often to look for choices that give nothing away. A narrow range may have none. */
const TRIES = 20;

/** Throws if no round could be dealt within `min` and `max`, or a result could be too large. */
export function checkRange({ operation, kind, tables, levels, min, max }: Settings): void {
  const uses = (own: string) => operation === own || operation === 'mixed';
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
  if ((uses('multiply') || uses('divide')) && largest > LARGEST)
    throw badValue('levels', levels, [messages.allowedSize]);
}

/** How to show a count of a level's unit. Some rounds share a denominator, and the first does. */
function drawNotation({ settings, random, operation, parts }: Dealing, number: number) {
  const isSimplified = isProduct(operation) || (number > 1 && random.below(2));
  return (count: number, { unit }: Level): Term => {
    const [top, bottom] = reduce(count * unit[0], unit[1]);
    if (settings.kind !== 'fractions' || bottom === 1) return top / bottom;
    return isSimplified ? `${top}/${bottom}` : `${count}/${parts}`;
  };
}

function withChoices(dealing: Dealing, drawn: Level[], number: number, ranks?: number[]): Round {
  const counts = drawChoices(dealing, drawn, ranks);
  const termOf = drawNotation(dealing, number);
  const levels = drawn.map((level, i) => counts[i]!.map((count) => termOf(count, level)));
  const answer = drawn.map(({ right }, i) => counts[i]!.indexOf(right));
  return roundWith({ operation: dealing.operation, levels }, answer);
}

/** The path through each level's smallest number, then through each one's next, up to the largest. */
function pathsBySize({ levels }: Round): Path[] {
  const orders = levels.map((level) => {
    const values = level.map(toNumber);
    return range(level.length).sort((a, b) => values[a]! - values[b]!);
  });
  return range(levels[0]!.length).map((rank) => orders.map((order) => order[rank]!));
}

/**
 * Each right number is as likely to be its level's smallest as its largest. The edge of the range,
 * or a second right path, could still let a rule of thumb win, and then the choices are drawn again.
 */
function withFairChoices(dealing: Dealing, drawn: Level[], number: number): Round {
  const { random, settings } = dealing;
  for (let tries = 1; ; tries++) {
    const ranks = drawn.map(() => random.below(settings.choices));
    const round = withChoices(dealing, drawn, number, ranks);
    const givesAway = pathsBySize(round).some(
      (path, rank) => ranks.some((drawn) => drawn !== rank) && makesTarget(round, path),
    );
    if (!givesAway || tries === TRIES) return round;
  }
}

/** The round that has this answer. */
export function roundFrom(dealing: Dealing, drawn: Level[], number: number): Round {
  if (dealing.settings.ask === 'path')
    return (dealing.isMended ? withFairChoices : withChoices)(dealing, drawn, number);
  const termOf = drawNotation(dealing, number);
  return calculationOf(
    dealing.operation,
    drawn.map((level) => termOf(level.right, level)),
  );
}

export function dealFromAnswer(
  random: Random,
  state: number,
  number: number,
  settings: Settings,
  isMended: boolean,
): Round {
  const { kind } = settings;
  const operation = settings.operation === 'mixed' ? random.pick(OPERATIONS) : settings.operation;
  const roomy = FRIENDLY_DENOMINATORS.filter(
    (parts) => parts > Math.max(settings.levels, settings.choices),
  );
  const parts = kind === 'fractions' ? random.pick(roomy) : PARTS[kind];
  const dealing = { settings, random, operation, parts, isMended };
  const drawn = isProduct(operation) ? drawFactors(dealing, state, number) : drawAddends(dealing);
  return roundFrom(dealing, drawn, number);
}
