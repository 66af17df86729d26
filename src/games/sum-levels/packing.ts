import { counted, ensure, MAX_RANDOM_STATE, range, type Reader } from '../../kit/rules.js';
import { RIGHT_SOMEHOW, WRONG_SOMEHOW } from './first-checks.js';
import type { Position } from './game.js';
import { LIMIT } from './limits.js';
import { drawRound, isClassic, makesTarget, type Round } from './round.js';
import type { Settings } from './settings.js';
import { possibleSums } from './sums.js';

export const PHASES = ['idle', 'picking', 'right', 'wrong'] as const;

/** Only a classic round is stored. Any other is drawn again, since it could outgrow a record. */
export const pack = (position: Position): number[] => {
  const { levels, target, answer, phase, picks, round, random, penalties, checks } = position;
  const board = answer ? [] : ([...levels.flat(), target] as number[]);
  return [
    ...board.map((number, i) => number + LIMIT * (i < board.length - 1 ? 1 : levels.length)),
    PHASES.indexOf(phase),
    ...counted(picks),
    round - 1,
    random,
    ...penalties,
    ...checks,
  ];
};

function unpackClassic(reader: Reader, { levels: height, choices }: Settings): Round {
  const levels = range(height).map(() => reader.many(choices, 2 * LIMIT).map((n) => n - LIMIT));
  const target = reader.next() - LIMIT * height;
  ensure(possibleSums(levels).includes(target));
  return { operation: 'add', levels, target };
}

export function unpack(reader: Reader, settings: Settings): Position {
  const stored = isClassic(settings) && unpackClassic(reader, settings);
  const phase = PHASES[reader.next(3)]!;
  const picks = reader.list(settings.levels);
  const round = reader.next(settings.rounds - 1) + 1;
  const random = reader.next(MAX_RANDOM_STATE);
  const penalties = reader.many(settings.rounds, 1);
  const board = stored || drawRound(random, round, settings);
  const isChecked = phase === 'right' || phase === 'wrong';

  // The first release kept no first checks, so its penalties are all that is known of them.
  const checks = penalties
    .slice(0, isChecked ? round : round - 1)
    .map((missed) => (reader.done ? (missed ? WRONG_SOMEHOW : RIGHT_SOMEHOW) : reader.next()));
  if (!isChecked && !reader.done) checks.push(reader.next());

  ensure(picks.every((index, level) => board.levels[level]?.[index] !== undefined));
  if (phase === 'idle') ensure(!picks.length && round === 1);
  if (isChecked) {
    ensure(picks.length === board.levels.length);
    ensure(makesTarget(board, picks) === (phase === 'right'));
  }
  return { ...board, phase, picks, round, random, penalties, checks };
}
