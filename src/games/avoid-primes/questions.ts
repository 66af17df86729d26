// What the game asks, for gradebooks, lessons and Class results. Under `practice`, a person's turn
// asks for a result. Against the computer, green's turn asks for a choice of operator.
import {
  ensure,
  randomFor,
  type Answer,
  type Cup,
  type Deal,
  type Questions,
} from '../../kit/rules.js';
import { calculate, canStand, GOAL, OPERATORS, type Dice, type Operator } from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import { judge, type Choice } from './grade.js';
import { messages } from './messages.js';
import { standings } from './names.js';
import { operation } from './narration.js';
import { ANSWERS, ANY_OTHER_ANSWER, isHuman, throwDice } from './position.js';
import type { Settings } from './settings.js';

/** Twelve games' answers then fit a lesson's record. Later turns are scored, but not listed. */
const MAX_LENGTH = 180;
/** The most characters of [operator, result] and of [operator, green's square, red's square]. */
const RESULT_LENGTH = 4;
const CHOICE_LENGTH = 6;

/** Stands for an answer that went with the oldest moves, so that later ones keep their places. */
const LOST: Answer = [];

type Calculation = { dice: Dice; operator: Operator; given: number | null };

/** How many questions a turn has and a game may have, and the dice thrown between two such turns. */
function planOf({ practice, opponent }: Settings) {
  const hasChoice = opponent !== 'human';
  const perTurn = +practice + +hasChoice;
  const turns = Math.floor(MAX_LENGTH / (+practice * RESULT_LENGTH + +hasChoice * CHOICE_LENGTH));
  return { hasChoice, perTurn, most: perTurn && perTurn * turns, diceApart: hasChoice ? 4 : 2 };
}

/** A deal's `index`th question. An answer need not hold the dice, since no choice changes them. */
export function readAnswer(
  answer: Answer,
  index: number,
  { settings, key, deal }: Deal<AvoidPrimesTypes>,
): Calculation | Choice {
  const { perTurn, most, diceApart } = planOf(settings);
  const operator = OPERATORS[answer[0]!];
  ensure(operator && index < most);

  let dice!: Dice;
  let cup: Cup = [0, randomFor(key, deal).state];
  while (cup[0] <= Math.floor(index / perTurn) * diceApart)
    ({ dice, cup } = throwDice(cup, settings));

  if (settings.practice && index % perTurn === 0) {
    const given = ANSWERS[answer[1]!];
    ensure(given !== undefined);
    return { dice, operator, given };
  }
  const [, mover = GOAL, other = GOAL] = answer;
  ensure(mover < GOAL && other < GOAL && canStand(mover, other));
  return { dice, operator, mover, other };
}

export const questions: Questions<AvoidPrimesTypes> = {
  answers(match) {
    const { settings } = match;
    const { hasChoice, perTurn, most, diceApart } = planOf(settings);
    const answers: Answer[] = [];
    const put = (index: number, answer: Answer) => {
      if (index >= most) return;
      while (answers.length < index) answers.push(LOST);
      answers.push(answer);
    };
    for (const { move, before, after } of match.turns()) {
      if (move.type === 'roll' || !isHuman(before.turn, settings)) continue;
      const first = Math.floor((before.cup[0] - 1) / diceApart) * perTurn;
      const operator = OPERATORS.indexOf(move.operator);
      const { green, red } = before.positions;
      if (settings.practice && !before.missed)
        put(first, [operator, ANSWERS.indexOf(move.answer!)]);
      if (hasChoice && !after.missed) put(first + perTurn - 1, [operator, green, red]);
    }
    return answers;
  },

  describe(answer, index, deal, localize) {
    if (!answer.length) {
      const prompt = localize.text(messages.midGame);
      // Nobody is marked wrong for an answer that is not known.
      return { id: 'lost', prompt, answer: '?', expected: '?', isRight: true };
    }
    const asked = readAnswer(answer, index, deal);
    const { dice, operator } = asked;
    if ('given' in asked) {
      const steps = calculate(dice, operator);
      const write = (result: number | null) =>
        result === null ? localize.text(messages.undefined) : localize.number(result);
      return {
        id: [operator, ...dice].join('-'),
        prompt: operation(localize, dice, operator),
        answer: asked.given === ANY_OTHER_ANSWER ? '' : write(asked.given),
        expected: write(steps),
        isRight: asked.given === steps,
      };
    }
    const { mover, other } = asked;
    const { best, isCostly } = judge(asked);
    const rolled = { player: [messages.green] as const, first: dice[0], second: dice[1] };
    return {
      id: ['choice', mover, other, ...dice].join('-'),
      prompt: `${standings(localize, { green: mover, red: other })}. ${localize.text(messages.rolled, rolled)}`,
      answer: operation(localize, dice, operator),
      expected: operation(localize, dice, best),
      isRight: !isCostly,
    };
  },

  // Even a game between two people, since the player may pick an opponent.
  maxLength: () => MAX_LENGTH,
};
