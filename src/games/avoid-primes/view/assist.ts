// Under `assist`: the primes are marked and, except in practice, so is where each operator lands.
import { css } from 'lit';
import type { Localize, Match } from '../../../kit/index.js';
import { calculate, landing, OPERATORS, START, type Operator } from '../board.js';
import type { AvoidPrimesTypes } from '../game.js';
import { messages } from '../messages.js';
import { SIGNS } from '../names.js';
import { outcome } from '../narration.js';
import { choiceOf } from '../position.js';

type PrimesMatch = Match<AvoidPrimesTypes>;

const showsLandings = ({ position, settings }: PrimesMatch) => position.dice && !settings.practice;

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
  const choice = choiceOf(match.position, operator);
  const square = landing(choice.mover, calculate(choice.dice, operator));
  return {
    brief: square === START ? localize.text(messages.start) : localize.number(square),
    full: localize.text(...outcome(match.position.turn, choice)),
  };
}

export const styles = css`
  #board > .prime {
    border: 1px dashed var(--red);
    background: var(--paper);
    color: var(--red);
    text-decoration: line-through;
  }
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
    }
  }
  .operator::after {
    content: attr(data-landing);
    display: block;
    font-size: 0.5em;
  }
`;
