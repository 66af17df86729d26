import { textsOf, type Definition, type Match } from '../../kit/rules.js';
import { cautions, unused } from './advice.js';
import { sumLevels, type Move, type SumLevelsTypes } from './game.js';
import { author, messages } from './messages.js';
import { followUp, practiceFor } from './practice.js';
import { lessons, presets } from './presets.js';
import { anAnswer, targetOf } from './round.js';
import { worksheet } from './worksheet.js';

const texts = textsOf('sum-levels', author);

function bestMove({ position, settings }: Match<SumLevelsTypes>): Move {
  const { phase, picks } = position;
  if (phase === 'idle') return { type: 'start' };
  if (phase === 'right') return { type: 'next' };
  if (settings.ask === 'result') {
    const [top, bottom] = targetOf(position);
    return { type: 'answer', value: bottom === 1 ? `${top}` : `${top}/${bottom}` };
  }
  const answer = anAnswer(position);
  if (phase === 'wrong' || picks.some((index, level) => index !== answer[level]))
    return { type: 'oops' };
  const level = picks.length;
  return level < answer.length ? { type: 'pick', level, index: answer[level]! } : { type: 'check' };
}

export const definition: Definition<SumLevelsTypes> = {
  game: sumLevels,
  title: messages.title,
  // A player's message has had the name `summary` since the first release.
  texts: { ...texts, summary: texts.tagline },
  examples: {
    numbers: '1 2 3; 2 2 1; 3 1 1',
    tables: '6 7 8',
    questions: '0.5 1.5; 1/4 2 = 3/4 | multiply: 6 7; 8 9',
  },
  mainSettings: ['ask', 'operation', 'kind', 'tables', 'levels', 'rounds', 'adaptive'],
  multiline: ['questions'],
  tone: { light: '#a8430a', dark: '#ffab6b' },
  emblem: `
    <path class="line" d="M35 13 13 24l22 11" />
    <circle class="paper line" cx="13" cy="11" r="3.5" />
    <circle class="paper line" cx="13" cy="37" r="3.5" />
    <circle class="tone" cx="34" cy="13" r="7" /><text class="paper" x="34" y="16">3</text>
    <circle class="tone" cx="15" cy="24" r="7" /><text class="paper" x="15" y="27">1</text>
    <circle class="tone" cx="34" cy="35" r="7" /><text class="paper" x="34" y="38">2</text>`,
  editions: [
    { name: texts['edition.classic'], attributes: {} },
    { name: texts['edition.fiveRounds'], attributes: { levels: '4', max: '9', rounds: '5' } },
    {
      name: texts['table.family'],
      attributes: { operation: 'multiply', levels: '2', choices: '4', rounds: '5' },
    },
    {
      name: texts['edition.byHeart'],
      attributes: { ask: 'result', adaptive: '', operation: 'multiply', rounds: '10' },
    },
    { name: texts['kind.fractions'], attributes: { kind: 'fractions', levels: '2', rounds: '5' } },
    {
      name: texts['edition.negatives'],
      attributes: { choices: '4', min: '-9', max: '9', rounds: '3' },
    },
  ],
  presets,
  lessons,
  removable: { replay: texts['without.replay'], keypad: texts['without.keypad'] },
  worksheet,
  unused,
  cautions,
  bestMove,
  followUp,
  practiceFor,
  describeResult: ({ right, rounds }) => [texts.outcome, { right, count: rounds }],
};
