import { counted, ensure, MAX_RANDOM_STATE, range, type Reader } from '../../kit/rules.js';
import { drawRound, hasGenerators, isClassic, turnRound, TURNS } from './deal/draw.js';
import { drillsFor, packDrill } from './facts/fact.js';
import { RIGHT_SOMEHOW, WRONG_SOMEHOW } from './first-checks.js';
import type { Position } from './game.js';
import { LIMIT, makesTarget, type Round } from './round.js';
import type { Settings } from './settings.js';
import { possibleSums } from './sums.js';

export const PHASES = ['idle', 'picking', 'right', 'wrong'] as const;

/** Only a classic round is stored. Any other is drawn again, since it could outgrow a record. */
export function pack(position: Position): number[] {
  const { levels, target, answer, phase, picks, round, random, penalties, checks } = position;
  const board = answer ? [] : ([...levels.flat(), target] as number[]);
  // A game has turns or a generator, never both. Older records have 0 for each.
  const variant = position.turns + position.generator;
  return [
    ...board.map((number, i) => number + LIMIT * (i < board.length - 1 ? 1 : levels.length)),
    PHASES.indexOf(phase) + PHASES.length * variant,
    ...counted(picks),
    round - 1,
    random,
    ...position.plan,
    ...penalties,
    ...checks,
  ];
}

function unpackClassic(reader: Reader, { levels: height, choices }: Settings): Round {
  const levels = range(height).map(() => reader.many(choices, 2 * LIMIT).map((n) => n - LIMIT));
  const target = reader.next() - LIMIT * height;
  ensure(possibleSums(levels).includes(target));
  return { operation: 'add', levels, target };
}

function unpackPlan(reader: Reader, settings: Settings): number[] {
  if (!settings.adaptive) return [];
  const allowed = new Set(drillsFor(settings).map(packDrill));
  const plan = reader.many(settings.rounds);
  ensure(plan.every((drill) => allowed.has(drill)));
  return plan;
}

export function unpack(reader: Reader, settings: Settings): Position {
  const stored = isClassic(settings) && unpackClassic(reader, settings);
  const variants = settings.questions ? TURNS : hasGenerators(settings) ? 2 : 1;
  const head = reader.next(PHASES.length * variants - 1);
  const phase = PHASES[head % PHASES.length]!;
  const variant = Math.floor(head / PHASES.length);
  const [turns, generator] = settings.questions ? [variant, 0] : [0, variant];
  const picks = reader.list(settings.ask === 'path' ? settings.levels : 0);
  const round = reader.next(settings.rounds - 1) + 1;
  const source = { random: reader.next(MAX_RANDOM_STATE), generator };
  const plan = unpackPlan(reader, settings);
  const penalties = reader.many(settings.rounds, 1);
  const board = stored || turnRound(drawRound({ ...source, plan }, round, settings), round, turns);
  const isChecked = phase === 'right' || phase === 'wrong';

  // The first release kept no first checks, so its penalties are all that is known of them.
  const checks = penalties
    .slice(0, isChecked ? round : round - 1)
    .map((missed) => (reader.done ? (missed ? WRONG_SOMEHOW : RIGHT_SOMEHOW) : reader.next()));
  if (!isChecked && !reader.done) checks.push(reader.next());

  ensure(picks.every((index, level) => board.levels[level]?.[index] !== undefined));
  if (phase === 'idle') ensure(!picks.length && round === 1);
  if (isChecked && settings.ask === 'path') {
    ensure(picks.length === board.levels.length);
    ensure(makesTarget(board, picks) === (phase === 'right'));
  }
  return { ...board, ...source, plan, turns, phase, picks, round, penalties, checks };
}
