// Each round is one question, for gradebooks, lessons and Class results.
import { encode, ensure, hash, randomFor, type Deal, type Questions } from '../../kit/rules.js';
import { pathOf, wasRight, WRONG_SOMEHOW } from './first-checks.js';
import type { SumLevelsTypes } from './game.js';
import { anAnswer, writeBoard, writeCalculation } from './notation.js';
import { drawRound, makesTarget, type Round } from './round.js';

/** The round that was a deal's `index`th question. */
export function roundOf({ settings, key, deal }: Deal<SumLevelsTypes>, index: number): Round {
  ensure(index < settings.rounds);
  return drawRound(randomFor(key, deal).state, index + 1, settings);
}

export const questions: Questions<SumLevelsTypes> = {
  // A miss in another tab counts here too.
  answers: ({ position: { checks, penalties } }) =>
    checks.map((check, i) => [penalties[i] && wasRight(check) ? WRONG_SOMEHOW : check]),

  describe([check = WRONG_SOMEHOW], index, deal, localize) {
    const round = roundOf(deal, index);
    const path = pathOf(round, check);
    const isRight = wasRight(check);
    ensure(!path || makesTarget(round, path) === isRight);
    const expected = writeCalculation(round, anAnswer(round), localize);
    return {
      id: `sum-${hash([round.operation, round.levels.join(';'), round.target].join()).toString(36)}`,
      prompt: writeBoard(round, localize),
      answer: path ? writeCalculation(round, path, localize) : isRight ? expected : '',
      expected,
      isRight,
    };
  },

  maxLength: ({ rounds, levels, choices }) =>
    rounds * encode([1, 2 * choices ** levels + 1]).length,
};
