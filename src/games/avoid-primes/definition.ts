import { textsOf } from '../../core/text.js';
import type { Definition } from '../definition.js';
import { solving } from './chances.js';
import { avoidPrimes, type AvoidPrimesTypes } from './game.js';
import { builtIn } from './locales/built-in.js';
import { author } from './locales/en.js';
import { messages } from './messages.js';

const texts = textsOf('avoid-primes', author);

export const definition: Definition<AvoidPrimesTypes> = {
  game: avoidPrimes,
  title: messages.title,
  texts,
  builtIn,
  examples: { positions: '25 36', dice: '3 5, 6 0' },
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
  ],
  presets: [],
  describeResult({ winner, arithmetic }) {
    const won = [texts[`outcome.${winner}`]] as const;
    if (!arithmetic) return won;
    return [
      texts['outcome.answers'],
      { winner: won, right: arithmetic.right, count: arithmetic.asked },
    ];
  },
  preparation: solving,
};
