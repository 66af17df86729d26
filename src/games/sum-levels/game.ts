import { range, sum, type Game, type Result } from '../../kit/rules.js';
import { checkOf, WRONG_SOMEHOW } from './first-checks.js';
import { pack, unpack, type PHASES } from './packing.js';
import { questions } from './questions.js';
import { drawRound, isClassic, makesTarget, type Round } from './round.js';
import { settings, settle, type Settings } from './settings.js';
import { toNumber } from './terms.js';

export interface Position extends Round {
  phase: (typeof PHASES)[number];
  /** The index picked on each level so far. */
  picks: number[];
  /** From 1. */
  round: number;
  /** Every round is drawn from this and its own number. */
  random: number;
  /** For each round, 1 if it was ever checked wrong. */
  penalties: number[];
  /** The first check of each round that has had one, as first-checks.ts describes. */
  checks: number[];
}

export type Move =
  { type: 'start' | 'oops' | 'check' | 'next' } | { type: 'pick'; level: number; index: number };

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

function check(position: Position): Position {
  const { round, picks } = position;
  const isRight = makesTarget(position, picks);
  const penalties = [...position.penalties];
  const checks = [...position.checks];
  // A round that has a penalty before its first check was missed before a restart.
  checks[round - 1] ??= penalties[round - 1] ? WRONG_SOMEHOW : checkOf(position, picks, isRight);
  if (!isRight) penalties[round - 1] = 1;
  return { ...position, phase: isRight ? 'right' : 'wrong', penalties, checks };
}

function play(position: Position, move: Move, settings: Settings): Position | undefined {
  const { phase, picks } = position;
  switch (move.type) {
    case 'start':
      return phase === 'idle' ? { ...position, phase: 'picking' } : undefined;
    case 'pick':
      return phase === 'picking' &&
        move.level === picks.length &&
        position.levels[move.level]?.[move.index] !== undefined
        ? { ...position, picks: [...picks, move.index] }
        : undefined;
    case 'oops':
      return phase === 'picking' || phase === 'wrong'
        ? { ...position, phase: 'picking', picks: [] }
        : undefined;
    case 'check':
      return phase === 'picking' && picks.length === position.levels.length
        ? check(position)
        : undefined;
    case 'next': {
      if (phase !== 'right') return undefined;
      const round = position.round + 1;
      return {
        ...position,
        ...drawRound(position.random, round, settings),
        phase: 'picking',
        picks: [],
        round,
      };
    }
  }
}

export const sumLevels: Game<SumLevelsTypes> = {
  tag: 'sum-levels',
  settings,
  settle,
  moves: [
    ...(['start', 'oops', 'check', 'next'] as const).map((type) => ({ type })),
    ...range(64).map((i) => ({ type: 'pick', level: i >> 3, index: i & 7 }) as const),
  ],

  // The first round is drawn at once and kept hidden until Start.
  deal: (settings, random) => ({
    ...drawRound(random.state, 1, settings),
    phase: 'idle',
    picks: [],
    round: 1,
    random: random.state,
    penalties: range(settings.rounds).fill(0),
    checks: [],
  }),

  play,

  isOver: ({ phase, round }, { rounds }) => phase === 'right' && round === rounds,

  events: ['sum-check'],
  hasWorkToLose: ({ round }) => round > 1,
  isScored: () => true,
  credit: (position, { rounds }) => {
    const finished = roundsFinished(position);
    return (finished - sum(position.penalties.slice(0, finished))) / rounds;
  },
  // Each of the author's rounds needs its target, which the seed would otherwise draw.
  ignoresSeed: ({ questions, target, rounds }) =>
    questions
      ? questions.split('|').every((round) => round.includes('='))
      : target !== null && rounds === 1,
  questions,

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

  penaltyNames({ penalties, random }, settings, dealName) {
    const { levels, choices, min, max, numbers, operation, kind, tables, questions } = settings;
    const topic = isClassic(settings) ? [] : [operation, kind, tables];
    return penalties.map((_, i) => {
      const isOwn = questions || (numbers && !i);
      if (!isOwn) return [dealName, i, levels, choices, min, max, ...topic].join();
      // The author's own rounds come back with every deal.
      const round = drawRound(random, i + 1, settings);
      return [round.levels, round.target, ...(round.answer ? [round.operation, i] : [])].join();
    });
  },
};
