// What the game asks, for gradebooks, lessons and Class results. A person's turn asks for a proof
// under `prove`, for a result under `practice`, and for a choice of operator against the computer.
import {
  ensure,
  randomFor,
  sum,
  type Answer,
  type Cup,
  type Deal,
  type Localize,
  type Questions,
} from '../../kit/rules.js';
import { calculate, canStand, GOAL, OPERATORS, type Dice, type Operator } from './board.js';
import type { AvoidPrimesTypes } from './game.js';
import { judge, type Choice } from './grade.js';
import { messages } from './messages.js';
import { operation, remainderOf, standings, truthAbout } from './narration.js';
import { ANSWERS, ANY_OTHER_ANSWER, hasComputer, isHuman, throwDice } from './position.js';
import { ANY_OTHER_FACTOR, FIRST_ASKED, isProof, NO_FACTOR } from './proof.js';
import type { Settings } from './settings.js';

/** Twelve games' answers then fit a lesson's record. Later turns are scored, but not listed. */
const MAX_LENGTH = 180;
/** The most characters of [square, factor], [operator, result] and [operator, green, red]. */
const LENGTHS = { proof: 5, result: 4, choice: 6 };
type Kind = keyof typeof LENGTHS;

/** Stands for an answer that went with the oldest moves, so that later ones keep their places. */
const LOST: Answer = [];

type Proof = { kind: 'proof'; square: number; factor: number };
type Calculation = { kind: 'result'; dice: Dice; operator: Operator; given: number | null };
export type Asked = Proof | Calculation | (Choice & { kind: 'choice' });

/** A turn's questions in order, how many a game may list, and the dice between two such turns. */
function planOf(settings: Settings) {
  const isAsked = {
    proof: settings.prove,
    result: settings.practice,
    choice: hasComputer(settings),
  };
  const kinds = (['proof', 'result', 'choice'] as const).filter((kind) => isAsked[kind]);
  const turns = Math.floor(MAX_LENGTH / sum(kinds.map((kind) => LENGTHS[kind])));
  return { kinds, most: kinds.length && kinds.length * turns, diceApart: isAsked.choice ? 4 : 2 };
}

/** A deal's `index`th question. An answer need not hold the dice, since no choice changes them. */
export function readAnswer(
  answer: Answer,
  index: number,
  { settings, key, deal }: Deal<AvoidPrimesTypes>,
): Asked {
  const { kinds, most, diceApart } = planOf(settings);
  ensure(index < most);
  const kind = kinds[index % kinds.length]!;
  if (kind === 'proof') {
    const [square = 0, factor = Infinity] = answer;
    ensure(square >= FIRST_ASKED && square <= GOAL && factor <= ANY_OTHER_FACTOR);
    return { kind, square, factor };
  }

  const operator = OPERATORS[answer[0]!];
  ensure(operator);
  let dice!: Dice;
  let cup: Cup = [0, randomFor(key, deal).state];
  while (cup[0] <= Math.floor(index / kinds.length) * diceApart)
    ({ dice, cup } = throwDice(cup, settings));

  if (kind === 'result') {
    const given = ANSWERS[answer[1]!];
    ensure(given !== undefined);
    return { kind, dice, operator, given };
  }
  const [, mover = GOAL, other = GOAL] = answer;
  ensure(mover < GOAL && other < GOAL && canStand(mover, other));
  return { kind, dice, operator, mover, other };
}

function describeProof({ square, factor }: Proof, localize: Localize) {
  const given = factor === NO_FACTOR ? localize.text(messages.callPrime) : localize.number(factor);
  return {
    id: `prove-${square}`,
    prompt: localize.text(messages.proveIt, { square }),
    answer: factor === ANY_OTHER_FACTOR ? '' : given,
    expected: truthAbout(localize, square),
    isRight: isProof(square, factor),
  };
}

function describeResult({ dice, operator, given }: Calculation, localize: Localize) {
  const steps = calculate(dice, operator);
  const write = (result: number | null) =>
    result === null ? localize.text(messages.undefined) : localize.number(result);
  const sum = operation(localize, dice, operator);
  return {
    id: [operator, ...dice].join('-'),
    prompt: remainderOf(dice, operator) ? localize.text(messages.askWhole, { sum }) : sum,
    answer: given === ANY_OTHER_ANSWER ? '' : write(given),
    expected: write(steps),
    isRight: given === steps,
  };
}

function describeChoice(choice: Choice, localize: Localize) {
  const { mover, other, dice, operator } = choice;
  const { best, isCostly } = judge(choice);
  const rolled = { player: [messages.green] as const, first: dice[0], second: dice[1] };
  return {
    id: ['choice', mover, other, ...dice].join('-'),
    prompt: `${standings(localize, { green: mover, red: other })}. ${localize.text(messages.rolled, rolled)}`,
    answer: operation(localize, dice, operator),
    expected: operation(localize, dice, best),
    isRight: !isCostly,
  };
}

export const questions: Questions<AvoidPrimesTypes> = {
  answers(match) {
    const { settings } = match;
    const { kinds, most, diceApart } = planOf(settings);
    const answers: Answer[] = [];
    for (const { move, before, after } of match.turns()) {
      if (move.type === 'roll' || !isHuman(before.turn, settings)) continue;
      const put = (kind: Kind, answer: Answer) => {
        const turn = Math.floor((before.cup[0] - 1) / diceApart);
        const index = turn * kinds.length + kinds.indexOf(kind);
        if (!kinds.includes(kind) || index >= most) return;
        while (answers.length < index) answers.push(LOST);
        answers.push(answer);
      };
      if (move.type === 'prove') {
        put('proof', [before.question!, move.factor]);
        continue;
      }
      const operator = OPERATORS.indexOf(move.operator);
      const { green, red } = before.positions;
      if (!before.missed) put('result', [operator, ANSWERS.indexOf(move.answer!)]);
      if (!after.missed) put('choice', [operator, green, red]);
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
    if (asked.kind === 'proof') return describeProof(asked, localize);
    if (asked.kind === 'result') return describeResult(asked, localize);
    return describeChoice(asked, localize);
  },

  // Even a game between two people, since the player may pick an opponent.
  maxLength: () => MAX_LENGTH,
};
