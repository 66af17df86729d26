// Whether a generator's rounds can be won without arithmetic, found by dealing some and trying.
import { Random, range, sum } from '../../../kit/rules.js';
import type { Round } from '../round.js';
import { toNumber, type Operation } from '../terms.js';

/** How far a rule of thumb may beat chance. It is under 20 points, to allow for sampling. */
const MOST_LEAD = 0.17;
const BATCH = 50;
const MAX_SAMPLE = 600;
/** The random paths that stand for chance in each round. */
const GUESSES = 6;

/** Near enough for a survey, and much quicker than exact ratios. */
const ROUGHLY: Record<Operation, (a: number, b: number) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
};

/** For the smallest, the middle two and the largest: 1 if it wins this round, less a guess's chance. */
function leadsIn(round: Round, random: Random): number[] {
  const target = toNumber(round.target);
  const levels = round.levels.map((level) => level.map(toNumber));
  const wins = (pick: (level: number[]) => number) =>
    +(Math.abs(levels.map(pick).reduce(ROUGHLY[round.operation]) - target) < 1e-9);
  const chance = sum(range(GUESSES).map(() => wins((level) => random.pick(level)))) / GUESSES;
  for (const level of levels) level.sort((a, b) => a - b);
  const last = levels[0]!.length - 1;
  const ranks = [0, last >> 1, (last + 1) >> 1, last];
  return ranks.map((rank) => wins((level) => level[rank]!) - chance);
}

/** Whether nearly all the rounds of some operation have one target. */
function repeatsTarget(rounds: Round[]): boolean {
  return rounds.some(({ operation, target }) => {
    const alike = rounds.filter((round) => round.operation === operation);
    return alike.filter((round) => round.target === target).length > 0.9 * alike.length;
  });
}

/**
 * What is wrong with the rounds that `deal` draws from a random state, if anything. The sample is
 * always the same, and grows only while it leaves doubt.
 */
export function findFlaw(deal: (state: number) => Round): 'same' | 'guessable' | undefined {
  const random = new Random(0);
  let totals = [0, 0, 0, 0];
  for (let count = BATCH; ; count += BATCH) {
    const rounds = range(BATCH).map(() => deal(random.below(2 ** 32)));
    if (count === BATCH && repeatsTarget(rounds)) return 'same';
    for (const round of rounds) totals = leadsIn(round, random).map((lead, i) => totals[i]! + lead);
    const excess = Math.max(...totals) / count - MOST_LEAD;
    if (Math.abs(excess) > 1 / Math.sqrt(count) || count === MAX_SAMPLE)
      return excess > 0 ? 'guessable' : undefined;
  }
}
