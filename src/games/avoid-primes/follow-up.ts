import { Random, type Attributes, type Definition } from '../../kit/rules.js';
import { FACES, isPrime, type Dice } from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import { hasComputer } from './position.js';
import { readAnswer, type Asked } from './questions.js';
import type { Settings } from './settings.js';

/** The `dice` attribute takes 200 numbers. */
const MAX_ROLLS = 100;

/** The pupil's rolls, with one for the computer after each if it plays. */
function scriptOf(rolls: readonly Dice[], settings: Settings): string {
  const random = new Random(rolls.length);
  const anyRoll = () => `${random.pick(FACES)} ${random.pick(FACES)}`;
  return [...new Set(rolls.map((dice) => dice.join(' ')))]
    .flatMap((roll) => (hasComputer(settings) ? [roll, anyRoll()] : [roll]))
    .slice(0, MAX_ROLLS)
    .join(', ');
}

/** A game begins from one position, so only results can be asked again several at a time. */
function opening([first, ...others]: Asked[], settings: Settings): Attributes {
  if (first?.kind === 'choice')
    return { positions: `${first.mover} ${first.other}`, dice: first.dice.join(' ') };
  if (first?.kind === 'proof') {
    let from = first.square - 1;
    while (isPrime(from)) from--;
    return { positions: `${from} 0`, dice: `${first.square - from} 0` };
  }
  const rolls = [first, ...others].flatMap((one) => (one?.kind === 'result' ? [one.dice] : []));
  return { dice: scriptOf(rolls, settings) };
}

/** The same kind of game, which opens with what was most missed. */
export const followUp: Definition<AvoidPrimesTypes>['followUp'] = (missed) => {
  const { settings } = missed[0]!.deal;
  const asked = missed.map(({ answer, index, deal }) => readAnswer(answer, index, deal));
  const flags = (['assist', 'practice', 'prove'] as const).filter((name) => settings[name]);
  return {
    opponent: settings.opponent,
    ...Object.fromEntries(flags.map((name) => [name, 'true'])),
    ...opening(asked, settings),
  };
};
