// Under `assist`, except in practice: where each operator lands.
import { css } from 'lit';
import type { Localize, Match } from '../../../kit/index.js';
import { calculate, landing, mishap, OPERATORS, START, type Operator } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { outcome, SIGNS } from '../narration.js';
import { choiceOf } from '../position.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

const showsLandings = ({ position, settings }: PrimesMatch) =>
  position.dice && !position.question && !settings.practice;

/** The signs of the operators that lead to a square. */
export function signsOn(square: number, match: PrimesMatch): string {
  const { dice, positions, turn } = match.position;
  return OPERATORS.filter(
    (operator) => showsLandings(match) && calculate(dice!, operator) === square - positions[turn],
  )
    .map((operator) => SIGNS[operator])
    .join('');
}

/** Where an operator lands: in brief for its button, and in full for a screen reader. */
export function preview(operator: Operator, match: PrimesMatch, localize: Localize) {
  if (!showsLandings(match)) return undefined;
  const { position, settings } = match;
  const choice = choiceOf(position, operator);
  const steps = calculate(choice.dice, operator);
  const reached = choice.mover + steps!;
  // Under `prove`, a prime gives no warning until the player has proved it.
  if (
    settings.prove &&
    mishap(choice.mover, steps) === 'prime' &&
    !position.proved.includes(reached)
  )
    return {
      brief: localize.number(reached),
      full: localize.text(messages.reaches, { square: reached }),
    };
  const square = landing(choice.mover, steps);
  return {
    brief: square === START ? localize.text(messages.start) : localize.number(square),
    full: outcome(localize, position.turn, choice),
  };
}

export const styles = css`
  #board > [data-signs] {
    position: relative;
    outline: 2px solid var(--ink);
    &::after {
      content: attr(data-signs);
      position: absolute;
      z-index: 3;
      top: -0.6em;
      left: -0.4em;
      padding: 0 0.25em 0.1em;
      border-radius: 1em;
      background: var(--ink);
      color: var(--paper);
      font-size: max(1em, 14px);
      line-height: 1;
      white-space: nowrap;
    }
  }
  .operator::after {
    content: attr(data-landing);
    display: block;
    font-size: 0.5em;
  }
`;
