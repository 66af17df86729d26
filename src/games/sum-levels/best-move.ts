import type { Match } from '../../kit/rules.js';
import type { Move, SumLevelsTypes } from './game.js';
import { anAnswer } from './notation.js';

export function bestMove({ position }: Match<SumLevelsTypes>): Move {
  const { phase, picks } = position;
  if (phase === 'idle') return { type: 'start' };
  if (phase === 'right') return { type: 'next' };
  const answer = anAnswer(position);
  if (phase === 'wrong' || picks.some((index, level) => index !== answer[level]))
    return { type: 'oops' };
  const level = picks.length;
  return level < answer.length ? { type: 'pick', level, index: answer[level]! } : { type: 'check' };
}
