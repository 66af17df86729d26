import { presetOf, sum, textsOf, type Definition } from '../../kit/rules.js';
import { solving } from './chances.js';
import { followUp } from './follow-up.js';
import { avoidPrimes, type AvoidPrimesTypes } from './game.js';
import { author, messages } from './messages.js';
import { bestMove } from './opponent.js';
import { worksheet } from './worksheet.js';

const texts = textsOf('avoid-primes', author);

const PROVE_ALONE = { prove: 'true', opponent: 'easy', assist: 'true' };

export const definition: Definition<AvoidPrimesTypes> = {
  game: avoidPrimes,
  title: messages.title,
  texts,
  examples: { positions: '25 36', dice: '3 5, 6 0' },
  mainSettings: ['opponent', 'prove', 'practice', 'assist'],
  tone: { light: '#6538b8', dark: '#c0a5ff' },
  emblem: `
    <rect class="paper line" x="7" y="8" width="21" height="21" rx="5" />
    <rect class="tone" x="19" y="19" width="23" height="23" rx="5" />
    <text class="large" x="14.5" y="21.5">6</text>
    <text class="large paper" x="30.5" y="35">4</text>`,
  editions: [
    { name: texts['edition.classic'], attributes: {} },
    { name: texts['edition.againstTheComputer'], attributes: { opponent: 'easy', assist: 'true' } },
    { name: texts['edition.practice'], attributes: { practice: 'true' } },
    { name: texts['prove.name'], attributes: { prove: 'true' } },
  ],
  presets: [
    presetOf(texts, 'mental', {
      ages: [8, 10],
      attributes: { practice: 'true', assist: 'true', opponent: 'human' },
    }),
    presetOf(texts, 'primes', {
      ages: [9, 12],
      attributes: { opponent: 'easy' },
    }),
    presetOf(texts, 'prove', { ages: [9, 13], attributes: PROVE_ALONE, isFeatured: true }),
    // Adding goes one square further, but multiplying captures.
    presetOf(texts, 'strategy', {
      ages: [11, 15],
      attributes: { opponent: 'perfect', positions: '48 54', dice: '1 6' },
    }),
  ],
  lessons: [
    {
      title: texts['lesson.title'],
      ages: [9, 13],
      steps: [
        { text: texts['lesson.read'] },
        { text: texts['lesson.learn'], attributes: { opponent: 'easy', assist: 'true' } },
        { text: texts['lesson.prove'], attributes: PROVE_ALONE },
      ],
    },
  ],
  removable: { review: texts['without.review'] },
  unused: ({ practice, prove }) => (practice && prove ? { assist: [texts['assist.unused']] } : {}),
  cautions: ({ dice }) => (dice.length % 2 ? [[texts['dice.odd']]] : []),
  shape: () => ({ rest: 17.5 }),
  worksheet,
  followUp,
  bestMove,
  describeResult({ winner, arithmetic, proofs }) {
    const won = [texts[`outcome.${winner}`]] as const;
    const tallies = [arithmetic, proofs].filter((tally) => !!tally);
    if (!tallies.length) return won;
    const right = sum(tallies.map(({ right }) => right));
    const count = sum(tallies.map(({ asked }) => asked));
    return [texts['outcome.answers'], { winner: won, right, count }];
  },
  preparation: solving,
};
