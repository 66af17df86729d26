import type { Localize, Sentences } from '../../../kit/index.js';
import type { Position } from '../game.js';
import { messages } from '../messages.js';
import { inWords } from '../notation.js';
import { countWays, termsOn } from '../round.js';
import { explainMiss } from '../slips.js';

/** What the status line says, after any verdict. */
export function describe(position: Position, localize: Localize): Sentences {
  const { phase, operation, answer, picks, levels } = position;
  if (phase === 'idle') return [localize.text(messages.intro)];
  if (phase === 'wrong') {
    // A phone has room for only one piece of advice.
    const [miss, slip] = explainMiss(position, picks, localize);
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
