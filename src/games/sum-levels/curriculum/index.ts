// Everything beyond adding whole numbers.
import type { Random } from '../../../kit/rules.js';
import type { Round } from '../round.js';
import type { Settings } from '../settings.js';
import { checkRange, dealRound } from './deal.js';
import { drawOwnRound, ownRounds } from './own-rounds.js';

export { countWays, makesTarget, resultOf } from './paths.js';
export { packQuestions, readQuestions, unpackQuestions } from './question-text.js';
export { explainMiss, inWords } from './wording.js';

/** The settings in force. Throws if they cannot work together. */
export function settle(asked: Settings): Settings {
  const own = ownRounds(asked).map((options) => options[0]!.levels);
  if (!asked.questions) {
    checkRange(asked);
    return asked;
  }
  return {
    ...asked,
    // These say nothing now, and a record has no room to spare for them.
    numbers: null,
    target: null,
    tables: null,
    rounds: own.length,
    levels: Math.max(...own.map((levels) => levels.length)),
    choices: Math.max(...own.map((levels) => levels[0]!.length)),
  };
}

export function drawRound(
  random: Random,
  state: number,
  number: number,
  settings: Settings,
): Round {
  const own = ownRounds(settings)[number - 1];
  return own ? drawOwnRound(random, own) : dealRound(random, state, number, settings);
}
