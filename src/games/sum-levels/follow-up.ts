import { attempt, Problem, type Definition } from '../../kit/rules.js';
import { readQuestions, writeQuestion } from './curriculum/question-text.js';
import type { SumLevelsTypes } from './game.js';
import { roundOf } from './questions.js';

/** The missed rounds as the author's own, each once, for as long as `questions` can take them. */
export const followUp: Definition<SumLevelsTypes>['followUp'] = (missed) => {
  const kept: string[] = [];
  for (const text of new Set(
    missed.map(({ deal, index }) => writeQuestion(roundOf(deal, index))),
  )) {
    const withIt = attempt(() => readQuestions([...kept, text].join('|')));
    if (!(withIt instanceof Problem)) kept.push(text);
  }
  return { questions: kept.join(' | ') };
};
