// One round, and what the game asks of it. A classic round adds whole numbers, which needs only
// this file; the arithmetic of any other is in `curriculum/`.
import { hash, Random, range, sum } from '../../kit/rules.js';
import type { Settings } from './settings.js';
import { possibleSums, waysToMake } from './sums.js';
import type { Operation, Term } from './terms.js';
import * as curriculum from './curriculum/index.js';

/** The index picked on each level, from the top down. */
export type Path = readonly number[];

export interface Round {
  operation: Operation;
  levels: Term[][];
  target: Term;
  /** One path that makes the target, and so its exact value. A classic round has none. */
  answer?: Path;
}

/** Whether these settings deal as they always have. */
export const isClassic = ({ operation, kind, tables, questions }: Settings): boolean =>
  operation === 'add' && kind === 'whole' && !tables && !questions;

/** Round number `number`, from 1, of the game whose random state is `state`. */
export function drawRound(state: number, number: number, settings: Settings): Round {
  const random = new Random(hash(`${state}:${number}`));
  if (!isClassic(settings)) return curriculum.drawRound(random, state, number, settings);
  const { min, max } = settings;
  const own = number === 1 ? settings.numbers : null;
  const levels =
    own ??
    range(settings.levels).map(() =>
      range(settings.choices).map(() => min + random.below(max - min + 1)),
    );
  const target = (own && settings.target) ?? random.pick(possibleSums(levels));
  return { operation: 'add', levels, target };
}

export const resultOf = (round: Round, path: Path): Term =>
  round.answer
    ? curriculum.resultOf(round, path)
    : sum(path.map((index, level) => round.levels[level]![index] as number));

export const makesTarget = (round: Round, path: Path): boolean =>
  round.answer ? curriculum.makesTarget(round, path) : resultOf(round, path) === round.target;

export const countWays = (round: Round): number =>
  round.answer
    ? curriculum.countWays(round)
    : waysToMake(round.target as number, round.levels as number[][]);
