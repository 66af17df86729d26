import { textsOf, type Definition } from '../../kit/rules.js';
import { bestMove } from './best-move.js';
import { snakeGame, type SnakeGameTypes } from './game.js';
import { author, messages } from './messages.js';

const texts = textsOf('snake-game', author);

const TEN_APPLES = { rules: 'arcade', goal: '10', speed: '180' };

export const definition: Definition<SnakeGameTypes> = {
  game: snakeGame,
  title: messages.title,
  texts,
  examples: { snake: '4,0 3,0 2,0', apple: '16,2' },
  tone: { light: '#17703d', dark: '#5fd08e' },
  emblem: `
    <path class="line thick" d="M10 37h22a6 6 0 0 0 0-12H17a6 6 0 0 1 0-12h7" />
    <circle class="paper" cx="24" cy="12" r="1.4" />
    <circle class="red" cx="37" cy="13" r="4.5" />`,
  mainSettings: ['rules', 'goal', 'speed', 'walls'],
  editions: [
    { name: texts['edition.arcade'], attributes: { rules: 'arcade', speed: '140' } },
    { name: texts['edition.tenApples'], attributes: TEN_APPLES },
    { name: texts['edition.classic'], attributes: { rules: 'classic' } },
  ],
  presets: [
    {
      name: [texts['route.name']],
      ages: [6, 9],
      aim: [texts['route.aim']],
      discuss: [[texts['route.first']], [texts['route.second']]],
      attributes: {
        rules: 'arcade',
        stepwise: 'true',
        walls: 'solid',
        cols: '8',
        rows: '6',
        goal: '8',
      },
    },
    {
      name: [texts['edition.tenApples']],
      ages: [8, 14],
      aim: [texts['apples.aim']],
      discuss: [[texts['apples.first']], [texts['apples.second']]],
      attributes: TEN_APPLES,
    },
  ],
  bestMove,
  describeResult: ({ success, eaten }) => [
    texts[success ? 'outcome.won' : 'outcome.crashed'],
    { count: eaten },
  ],
  recommended: { rules: 'arcade' },
};
