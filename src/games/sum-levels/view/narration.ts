import type { Localize, Sentences } from '../../../kit/index.js';
import type { Position } from '../game.js';
import { messages } from '../messages.js';
import { countWays, resultOf } from '../round.js';
import { termsOn, type Term } from '../terms.js';
import * as curriculum from '../curriculum/index.js';

export const inWords = (term: Term, localize: Localize): string =>
  typeof term === 'number' ? localize.number(term) : curriculum.inWords(term, localize);

function explainMiss(position: Position, localize: Localize): Sentences {
  const { picks, answer, target } = position;
  if (answer) return curriculum.explainMiss(position, picks, localize);
  const sum = resultOf(position, picks) as number;
  const gap = sum - (target as number);
  return [localize.text(gap > 0 ? messages.over : messages.under, { sum, gap: Math.abs(gap) })];
}

/** What the status line says, after any verdict. */
export function describe(position: Position, localize: Localize): Sentences {
  const { phase, operation, answer, picks, levels } = position;
  if (phase === 'idle') return [localize.text(messages.intro)];
  if (phase === 'wrong') {
    // A phone has room for only one piece of advice.
    const [miss, slip] = explainMiss(position, localize);
    return [miss, slip ?? localize.text(messages.retry)];
  }
  if (phase === 'right') {
    const count = countWays(position) - 1;
    return [localize.text(count ? messages.otherWays : messages.onlyWay, { count })];
  }
  const last = termsOn(position, picks).at(-1);
  return [
    last === undefined
      ? answer && localize.text(messages[operation])
      : localize.text(messages.picked, { number: inWords(last, localize) }),
    localize.text(picks.length < levels.length ? messages.pick : messages.check, {
      target: inWords(position.target, localize),
      level: picks.length + 1,
    }),
  ];
}
