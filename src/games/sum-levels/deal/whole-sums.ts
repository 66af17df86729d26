// Rounds that add whole numbers, and whose numbers are drawn first: the classic game, and bonds.
import { range, type Random } from '../../../kit/rules.js';
import { roundWith, type Round } from '../round.js';
import type { Settings } from '../settings.js';
import { possibleSums } from '../sums.js';
import { strideThrough } from './answer.js';
import { shuffled } from './choices.js';

const TRIES = 20;

/** Whether the game is practice with negative numbers: several rounds, as far below 0 as above. */
export const drillsNegatives = ({ rounds, min, max }: Settings): boolean =>
  rounds > 1 && max > 0 && min + max <= 0;

/** The sums that cannot be made without a negative number. */
function sumsNeedingNegative(levels: number[][]): number[] {
  const others = levels.map((level) => level.filter((number) => number >= 0));
  const easy = new Set(others.every(({ length }) => length) ? possibleSums(others) : []);
  return possibleSums(levels).filter((sum) => !easy.has(sum));
}

/** The round as it is, if no level repeats a number and its target needs a negative; or another. */
export function withNegative(round: Round, random: Random, settings: Settings): Round {
  const { min, max, choices } = settings;
  const distinct = Math.min(choices, max - min + 1);
  function withoutRepeats(level: number[]): number[] {
    const numbers = new Set(level);
    while (numbers.size < distinct) numbers.add(min + random.below(max - min + 1));
    return [...numbers, ...level].slice(0, choices);
  }

  let levels = round.levels as number[][];
  for (let tries = 1; tries <= TRIES; tries++) {
    levels = levels.map((level) =>
      new Set(level).size < distinct ? withoutRepeats(level) : level,
    );
    const sums = sumsNeedingNegative(levels);
    const target = sums.find((sum) => sum === round.target);
    if (sums.length) return { operation: 'add', levels, target: target ?? random.pick(sums) };
    levels = drawLevels(random, settings);
  }
  return round;
}

const drawLevels = (random: Random, { levels, choices, min, max }: Settings) =>
  range(levels).map(() => range(choices).map(() => min + random.below(max - min + 1)));

/** The target is any of the distinct sums, so no way of picking does better than chance. */
export function dealClassic(random: Random, number: number, settings: Settings): Round {
  const own = number === 1 ? settings.numbers : null;
  const levels = own ?? drawLevels(random, settings);
  const target = (own && settings.target) ?? random.pick(possibleSums(levels));
  return { operation: 'add', levels, target };
}

/** One pair makes the total, if it has pairs enough. The others miss it, by little where they can. */
export function dealBond(random: Random, state: number, number: number, settings: Settings): Round {
  const total = settings.bonds!;
  const others = settings.choices - 1;
  const right = strideThrough(total + 1, state, number);
  const unused = shuffled(range(total + 1), random).filter((each) => each !== right);
  const upper = unused.slice(0, others);
  const missBy = (each: number) => Math.min(...[right, ...upper].map((n) => Math.abs(n - each)));
  // These are the numbers whose partners go on the lower level. One of `upper` makes a second pair.
  const lower = [...unused.slice(others).sort((a, b) => missBy(a) - missBy(b)), ...upper];
  const levels = [
    [right, ...upper],
    [right, ...lower.slice(0, others)].map((each) => total - each),
  ].map((level) =>
    shuffled(
      range(settings.choices).map((i) => level[i % level.length]!),
      random,
    ),
  );
  const answer = [levels[0]!.indexOf(right), levels[1]!.indexOf(total - right)];
  return roundWith({ operation: 'add', levels }, answer);
}
