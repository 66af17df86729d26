import { textsOf } from '../../core/text.js';
import type { Definition } from '../definition.js';
import { snakeGame, type SnakeGameTypes } from './game.js';
import { builtIn } from './locales/built-in.js';
import { author } from './locales/en.js';
import { messages } from './messages.js';

const texts = textsOf('snake-game', author);

export const definition: Definition<SnakeGameTypes> = {
  game: snakeGame,
  title: messages.title,
  texts,
  builtIn,
  examples: { snake: '4,0 3,0 2,0', apple: '16,2' },
  tone: { light: '#17703d', dark: '#5fd08e' },
  emblem: `
    <path class="line thick" d="M10 37h22a6 6 0 0 0 0-12H17a6 6 0 0 1 0-12h7" />
    <circle class="paper" cx="24" cy="12" r="1.4" />
    <circle class="red" cx="37" cy="13" r="4.5" />`,
  editions: [
    { name: texts['edition.classic'], attributes: {} },
    {
      name: texts['edition.arcade'],
      attributes: { rules: 'arcade', walls: 'solid', speed: '140' },
    },
    { name: texts['edition.tenApples'], attributes: { rules: 'arcade', goal: '10', speed: '180' } },
  ],
  presets: [],
  describeResult: ({ success, eaten }) => [
    texts[success ? 'outcome.won' : 'outcome.crashed'],
    { count: eaten },
  ],
  recommended: { rules: 'arcade' },
};
