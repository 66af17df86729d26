import { counted, ensure } from '../../core/codec.js';
import type { Game, Result } from '../../core/game.js';
import { range, sum } from '../../core/lists.js';
import { hash, MAX_RANDOM_STATE, Random } from '../../core/random.js';
import { LIMIT, settings, settle, type Settings } from './settings.js';
import { possibleSums } from './sums.js';

const PHASES = ['idle', 'picking', 'right', 'wrong'] as const;

interface Round {
  levels: number[][];
  target: number;
}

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
}

export type Move =
  { type: 'start' | 'oops' | 'check' | 'next' } | { type: 'pick'; level: number; index: number };

export interface SumLevelsTypes {
  tag: 'sum-levels';
  settings: Settings;
  position: Position;
  move: Move;
  state: Pick<Position, 'phase' | 'levels' | 'picks' | 'round'> & { target: number | null };
  result: Result & { right: number; rounds: number };
  events: { 'sum-check': { right: boolean; sum: number; target: number } };
}

export const picked = ({ levels, picks }: Position): number[] =>
  picks.map((index, level) => levels[level]![index]!);

function drawRound(state: number, round: number, settings: Settings): Round {
  const { min, max } = settings;
  const random = new Random(hash(`${state}:${round}`));
  const own = round === 1 ? settings.numbers : null;
  const levels =
    own ??
    range(settings.levels).map(() =>
      range(settings.choices).map(() => min + random.below(max - min + 1)),
    );
  return { levels, target: (own && settings.target) ?? random.pick(possibleSums(levels)) };
}

function check(position: Position): Position {
  if (sum(picked(position)) === position.target) return { ...position, phase: 'right' };
  const penalties = position.penalties.map((mark, i) => (i + 1 === position.round ? 1 : mark));
  return { ...position, phase: 'wrong', penalties };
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
      return phase === 'picking' && picks.length === settings.levels ? check(position) : undefined;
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
  }),

  play,

  isOver: ({ phase, round }, { rounds }) => phase === 'right' && round === rounds,

  events: ['sum-check'],
  hasWorkToLose: ({ round }) => round > 1,
  isScored: () => true,

  result({ penalties }, { rounds }) {
    const right = rounds - sum(penalties);
    return { success: true, score: right / rounds, right, rounds };
  },

  state: ({ phase, levels, target, picks, round }) => ({
    phase,
    levels: phase === 'idle' ? [] : levels,
    target: phase === 'idle' ? null : target,
    picks,
    round,
  }),

  pack: ({ levels, target, phase, picks, round, random, penalties }) => [
    ...levels.flat().map((number) => number + LIMIT),
    target + LIMIT * levels.length,
    PHASES.indexOf(phase),
    ...counted(picks),
    round - 1,
    random,
    ...penalties,
  ],

  unpack(reader, { levels, choices, rounds }) {
    const position: Position = {
      levels: range(levels).map(() => reader.many(choices, 2 * LIMIT).map((n) => n - LIMIT)),
      target: reader.next() - LIMIT * levels,
      phase: PHASES[reader.next(3)]!,
      picks: reader.list(levels, choices - 1),
      round: reader.next(rounds - 1) + 1,
      random: reader.next(MAX_RANDOM_STATE),
      penalties: reader.many(rounds, 1),
    };
    const { phase, picks, round, target } = position;
    ensure(possibleSums(position.levels).includes(target));
    if (phase === 'idle') ensure(!picks.length && round === 1);
    else if (phase !== 'picking')
      ensure(picks.length === levels && check(position).phase === phase);
    return position;
  },

  penaltyNames(position, settings, dealName) {
    const { levels, choices, min, max, numbers } = settings;
    const names = position.penalties.map((_, i) => [dealName, i, levels, choices, min, max].join());
    // The author's own round comes back with every deal.
    if (numbers) names[0] = [numbers, drawRound(position.random, 1, settings).target].join();
    return names;
  },
};
