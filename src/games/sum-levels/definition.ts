import { textsOf, type Definition } from '../../kit/rules.js';
import { bestMove } from './best-move.js';
import { followUp } from './follow-up.js';
import { sumLevels, type SumLevelsTypes } from './game.js';
import { author, messages } from './messages.js';
import { presets } from './presets.js';
import { worksheet } from './worksheet.js';

const texts = textsOf('sum-levels', author);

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
  mainSettings: ['operation', 'kind', 'tables', 'levels', 'rounds'],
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
    { name: texts['kind.fractions'], attributes: { kind: 'fractions', levels: '2', rounds: '5' } },
    {
      name: texts['edition.negatives'],
      attributes: { choices: '4', min: '-9', max: '9', rounds: '3' },
    },
  ],
  presets,
  worksheet,
  bestMove,
  followUp,
  describeResult: ({ right, rounds }) => [texts.outcome, { right, count: rounds }],
};
