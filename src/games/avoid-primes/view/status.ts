import type { Localize, Match, Sentences, Turn } from '../../../kit/index.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { describeTurn, nameOf, truthAbout } from '../narration.js';
import { hasComputer, winner } from '../position.js';
import { isProof } from '../proof.js';

function describeProof(localize: Localize, square: number, factor: number): Sentences {
  const isRight = isProof(square, factor);
  const leavesSome = factor > 1 && factor < square && !isRight;
  const truth = truthAbout(localize, square, factor, leavesSome ? undefined : messages.primeWhy);
  return [
    leavesSome && localize.text(messages.notFactor, { factor, square }),
    localize.text(isRight ? messages.proofRight : messages.proofWrong, { truth }),
  ];
}

/** What has just happened, and what to do next. */
export function describeMatch(
  localize: Localize,
  { position, settings, isComputersTurn }: Match<AvoidPrimesTypes>,
  lastTurn: Turn<AvoidPrimesTypes> | undefined,
): Sentences {
  const { dice, missed, question } = position;
  const won = winner(position);
  const player = nameOf(won ?? position.turn);
  if (!dice) {
    const isYours = hasComputer(settings) && !isComputersTurn;
    const next = won ? messages.wins : isYours ? messages.yourRoll : messages.toRoll;
    return [
      lastTurn && describeTurn(localize, lastTurn, messages.primeWhy),
      localize.text(next, { player }),
    ];
  }
  const rolled = localize.text(messages.rolled, { player, first: dice[0], second: dice[1] });
  if (question) return [rolled, localize.text(messages.proveIt, { square: question })];
  const choose = !isComputersTurn && localize.text(messages.choose);
  if (lastTurn?.move.type === 'prove')
    return [...describeProof(localize, lastTurn.before.question!, lastTurn.move.factor), choose];
  return [missed ? localize.text(messages.tryAgain) : rolled, choose];
}
