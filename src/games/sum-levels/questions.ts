// Each round is one question, for gradebooks, lessons and Class results. An answer is the round's
// first check, and then its drill if the game is adaptive.
import {
  encode,
  ensure,
  hash,
  randomFor,
  type Answer,
  type Deal,
  type Localize,
  type Questions,
} from '../../kit/rules.js';
import { drawRound, hasGenerators, MENDED_GENERATOR } from './deal/draw.js';
import { drillsFor, factIn, packDrill } from './facts/fact.js';
import { MAX_TYPED_CHECK, pathOf, typedOf, wasRight, WRONG_SOMEHOW } from './first-checks.js';
import type { SumLevelsTypes } from './game.js';
import { writeBoard, writeCalculation, writeTerm, writeTyped } from './notation.js';
import { anAnswer, makesTarget, type Round } from './round.js';
import type { Settings } from './settings.js';
import { judge } from './typed-answer.js';

/**
 * How many first checks a round can have. An answer tells which generator drew its round by lying
 * that far above the check for each later generator, which seldom costs a lesson a character more.
 */
const countChecks = ({ ask, levels, choices }: Settings) =>
  ask === 'result' ? MAX_TYPED_CHECK + 1 : 2 * (choices ** levels + 1);

const lastGenerator = (settings: Settings) => (hasGenerators(settings) ? MENDED_GENERATOR : 0);

/** The round that a deal's `index`th answer was given to. */
export function roundOf(
  [first = WRONG_SOMEHOW, drill = -1]: Answer,
  index: number,
  { settings, key, deal }: Deal<SumLevelsTypes>,
): Round {
  const generator = Math.floor(first / countChecks(settings));
  ensure(index < settings.rounds && generator <= lastGenerator(settings));
  ensure(!settings.adaptive || drillsFor(settings).map(packDrill).includes(drill));
  const source = { random: randomFor(key, deal).state, generator, plan: { [index]: drill } };
  return drawRound(source, index + 1, settings);
}

function describePath(round: Round, check: number, localize: Localize) {
  const path = pathOf(round, check);
  ensure(!path || makesTarget(round, path) === wasRight(check));
  return {
    prompt: writeBoard(round, localize),
    given: path && writeCalculation(round, path, localize),
    expected: writeCalculation(round, anAnswer(round), localize),
  };
}

function describeResult(round: Round, check: number, localize: Localize) {
  const typed = typedOf(check);
  ensure(!typed || judge(round, typed)?.isRight === wasRight(check));
  return {
    prompt: writeCalculation(round, anAnswer(round), localize, '?'),
    given: typed && writeTyped(typed, localize),
    expected: writeTerm(round.target, localize),
  };
}

export const questions: Questions<SumLevelsTypes> = {
  answers: ({ position: { checks, penalties, generator, plan }, settings }) =>
    checks.map((own, i) => {
      // A miss in another tab counts here too.
      const check = penalties[i] && wasRight(own) ? WRONG_SOMEHOW : own;
      return [check + generator * countChecks(settings), ...plan.slice(i, i + 1)];
    }),

  describe(answer, index, deal, localize) {
    const round = roundOf(answer, index, deal);
    const check = (answer[0] ?? WRONG_SOMEHOW) % countChecks(deal.settings);
    const describe = deal.settings.ask === 'path' ? describePath : describeResult;
    const { prompt, given, expected } = describe(round, check, localize);
    const isRight = wasRight(check);
    const fact = factIn(round);
    return {
      id: `sum-${hash([round.operation, round.levels.join(';'), round.target].join()).toString(36)}`,
      prompt,
      answer: given ?? (isRight ? expected : ''),
      expected,
      isRight,
      ...(fact && { fact }),
    };
  },

  maxLength(settings) {
    const largest = (lastGenerator(settings) + 1) * countChecks(settings) - 1;
    const drill = settings.adaptive ? [Math.max(...drillsFor(settings).map(packDrill))] : [];
    return settings.rounds * encode([1, largest, ...drill]).length;
  },
};
