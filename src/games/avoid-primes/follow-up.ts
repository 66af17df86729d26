import type { Attributes, Definition } from '../../kit/rules.js';
import type { AvoidPrimesTypes } from './game.js';
import { readAnswer } from './questions.js';

/** The `dice` attribute takes 200 numbers. */
const MAX_ROLLS = 100;

/**
 * A game can begin from only one position, so a missed choice is asked again alone. Missed results
 * come back as the first rolls of a game of practice.
 */
export const followUp: Definition<AvoidPrimesTypes>['followUp'] = (missed): Attributes => {
  const asked = missed.map(({ answer, index, deal }) => readAnswer(answer, index, deal));
  const [first] = asked;
  if (first && 'mover' in first) {
    return {
      opponent: missed[0]!.deal.settings.opponent,
      positions: `${first.mover} ${first.other}`,
      dice: first.dice.join(' '),
    };
  }
  const rolls = new Set(asked.flatMap((one) => ('given' in one ? one.dice.join(' ') : [])));
  return { opponent: 'human', practice: 'true', dice: [...rolls].slice(0, MAX_ROLLS).join(', ') };
};
