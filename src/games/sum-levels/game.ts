import { range, sum, type Game, type Result } from '../../kit/rules.js';
import {
  drawRound,
  generatorFor,
  isClassic,
  turnPath,
  turnRound,
  TURNS,
  type Source,
} from './deal/draw.js';
import { learning } from './facts/knowledge.js';
import { planRounds, withComeback } from './facts/plan.js';
import { checkOfPath, checkOfTyped, wasRight, WRONG_SOMEHOW } from './first-checks.js';
import { pack, unpack, type PHASES } from './packing.js';
import { questions } from './questions.js';
import { makesTarget, type Round } from './round.js';
import { settings, settle, type Settings } from './settings.js';
import { toNumber } from './terms.js';
import { judge, MAX_ANSWER_LENGTH } from './typed-answer.js';

export interface Position extends Round, Source {
  phase: (typeof PHASES)[number];
  /** The index picked on each level so far. */
  picks: number[];
  /** From 1. */
  round: number;
  plan: number[];
  /** How often the author's own rounds have been turned, for another try at them. */
  turns: number;
  /** For each round, 1 if it was ever checked wrong. */
  penalties: number[];
  /** The first check of each round that has had one, as first-checks.ts describes. */
  checks: number[];
}

export type Move =
  | { type: 'start' | 'oops' | 'check' | 'next' }
  | { type: 'pick'; level: number; index: number }
  | { type: 'answer'; value: string };

export interface SumLevelsTypes {
  tag: 'sum-levels';
  settings: Settings;
  position: Position;
  move: Move;
  state: Pick<Position, 'phase' | 'operation' | 'picks' | 'round'> & {
    levels: number[][];
    target: number | null;
  };
  result: Result & { right: number; rounds: number };
  events: { 'sum-check': { right: boolean; sum: number; target: number } };
}

export const roundsFinished = ({ round, phase }: Position): number =>
  phase === 'right' ? round : round - 1;

function withCheck(position: Position, check: number): Position {
  const { round } = position;
  const isRight = wasRight(check);
  const penalties = [...position.penalties];
  const checks = [...position.checks];
  // A round that has a penalty before its first check was missed before a restart.
  checks[round - 1] ??= penalties[round - 1] ? WRONG_SOMEHOW : check;
  if (!isRight) penalties[round - 1] = 1;
  const plan = isRight ? position.plan : withComeback(position.plan, round, penalties);
  return { ...position, phase: isRight ? 'right' : 'wrong', penalties, checks, plan };
}

function playPath(position: Position, move: Move): Position | undefined {
  const { phase, picks, levels, round, turns } = position;
  if (move.type === 'oops') return { ...position, phase: 'picking', picks: [] };
  if (phase !== 'picking') return undefined;
  if (move.type === 'pick') {
    const isOpen = move.level === picks.length && levels[move.level]?.[move.index] !== undefined;
    return isOpen ? { ...position, picks: [...picks, move.index] } : undefined;
  }
  if (move.type !== 'check' || picks.length < levels.length) return undefined;
  // A first answer names its path through the round as the author wrote it.
  const path = turnPath(position, round, picks, -turns);
  return withCheck(position, checkOfPath(position, path, makesTarget(position, picks)));
}

function playResult(position: Position, move: Move): Position | undefined {
  if (move.type !== 'answer') return undefined;
  const verdict = judge(position, move.value);
  return verdict && withCheck(position, checkOfTyped(move.value, verdict.isRight));
}

function play(position: Position, move: Move, settings: Settings): Position | undefined {
  const { phase } = position;
  if (phase === 'idle')
    return move.type === 'start' ? { ...position, phase: 'picking' } : undefined;
  if (phase !== 'right') return (settings.ask === 'path' ? playPath : playResult)(position, move);
  if (move.type !== 'next') return undefined;
  const round = position.round + 1;
  const next = turnRound(drawRound(position, round, settings), round, position.turns);
  return { ...position, ...next, phase: 'picking', picks: [], round };
}

/** Each of the author's rounds needs its target, which the seed would otherwise draw. */
export const ignoresSeed = ({ questions, target, rounds }: Settings): boolean =>
  questions
    ? questions.split('|').every((round) => round.includes('=') || !round.includes(';'))
    : target !== null && rounds === 1;

export const sumLevels: Game<SumLevelsTypes> = {
  tag: 'sum-levels',
  settings,
  settle,
  moves: [
    ...(['start', 'oops', 'check', 'next'] as const).map((type) => ({ type })),
    ...range(64).map((i) => ({ type: 'pick', level: i >> 3, index: i & 7 }) as const),
    { type: 'answer', value: '' },
  ],
  payloads: { answer: { field: 'value', maxLength: MAX_ANSWER_LENGTH } },
  // A script may well answer with a number.
  listedAs: (move) =>
    move.type === 'answer' && typeof move.value === 'number'
      ? { ...move, value: `${move.value as number}` }
      : move,

  // The first round is drawn at once and kept hidden until Start.
  deal(settings, random, learner, deal) {
    const source = {
      random: random.state,
      generator: generatorFor(settings),
      plan: settings.adaptive ? planRounds(settings, random, learner) : [],
    };
    const turns = settings.questions ? deal % TURNS : 0;
    return {
      ...turnRound(drawRound(source, 1, settings), 1, turns),
      ...source,
      turns,
      phase: 'idle',
      picks: [],
      round: 1,
      penalties: range(settings.rounds).fill(0),
      checks: [],
    };
  },

  play,

  isOver: ({ phase, round }, { rounds }) => phase === 'right' && round === rounds,

  events: ['sum-check'],
  // With one round, Replay is as light a step as Oops!.
  hasWorkToLose: ({ penalties }) => penalties.length > 1,
  isScored: () => true,
  credit: (position, { rounds }) => {
    const finished = roundsFinished(position);
    return (finished - sum(position.penalties.slice(0, finished))) / rounds;
  },
  ignoresSeed,
  questions,
  learning,

  result({ penalties }, { rounds }) {
    const right = rounds - sum(penalties);
    return { success: true, score: right / rounds, right, rounds };
  },

  state: ({ phase, operation, levels, target, picks, round }) => ({
    phase,
    operation,
    levels: phase === 'idle' ? [] : levels.map((level) => level.map(toNumber)),
    target: phase === 'idle' ? null : toNumber(target),
    picks,
    round,
  }),

  pack,
  unpack,

  allowsFreshTry: ({ questions, numbers }) => !!(questions ?? numbers),

  penaltyNames(position, settings, dealName) {
    const { levels, choices, min, max, numbers, operation, kind, tables, questions } = settings;
    const topic: unknown[] = isClassic(settings) ? [] : [operation, kind, tables];
    if (settings.ask === 'result') topic.push('result');
    if (settings.adaptive) topic.push('adaptive');
    if (settings.bonds) topic.push(settings.bonds);
    return position.penalties.map((_, i) => {
      const isOwn = questions || (numbers && !i);
      if (!isOwn) return [dealName, i, levels, choices, min, max, ...topic].join();
      // The author's own rounds come back with every deal.
      const round = drawRound(position, i + 1, settings);
      return [round.levels, round.target, ...(round.answer ? [round.operation, i] : [])].join();
    });
  },
};
