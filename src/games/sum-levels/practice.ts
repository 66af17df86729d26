// Games that ask again what a class has missed.
import { attempt, Problem, type Attributes, type Definition } from '../../kit/rules.js';
import { FACTS } from './facts/fact.js';
import type { SumLevelsTypes } from './game.js';
import { roundOf } from './questions.js';
import { readQuestions, writeQuestion } from './reading/question-text.js';
import {
  anAnswer,
  calculationOf,
  isCalculation,
  MAX_ROUNDS,
  termsOn,
  type Round,
} from './round.js';

/** Of a round's right paths, the one that reports name as missed. */
const asCalculation = (round: Round): Round => ({
  ...calculationOf(round.operation, termsOn(round, anAnswer(round))),
  target: round.target,
});

/** The missed rounds as the author's own, each once, for as long as `questions` can take them. */
export const followUp: Definition<SumLevelsTypes>['followUp'] = (missed) => {
  const rounds = missed.map(({ answer, index, deal }) => roundOf(answer, index, deal));
  const isTyped = rounds.some(isCalculation);
  const kept: string[] = [];
  for (const text of new Set((isTyped ? rounds.map(asCalculation) : rounds).map(writeQuestion))) {
    const withIt = attempt(() => readQuestions([...kept, text].join('|')));
    if (!(withIt instanceof Problem)) kept.push(text);
  }
  return { ...(isTyped && { ask: 'result' }), questions: kept.join('\n') };
};

/** A fact's family: in both orders, and undone both ways. */
function familyOf(fact: string): string[] {
  const [a, b] = fact.split(/\D/).map(Number) as [number, number];
  if (fact.includes('+'))
    return [`${a} + ${b}`, `${a + b} − ${a}`, `${b} + ${a}`, `${a + b} − ${b}`];
  const divisions = [a, b].map((divisor) => (divisor ? `${a * b} ÷ ${divisor}` : `${a} × ${b}`));
  return [`${a} × ${b}`, divisions[0]!, `${b} × ${a}`, divisions[1]!];
}

/** The facts take turns, so that none is asked twice running unless it is alone. */
export function practiceFor(facts: readonly string[]): Attributes {
  const families = facts.filter((fact) => FACTS.includes(fact)).map(familyOf);
  const lines = [0, 1, 2, 3].flatMap((member) => families.map((family) => family[member]!));
  return { ask: 'result', questions: [...new Set(lines)].slice(0, MAX_ROUNDS).join('\n') };
}
