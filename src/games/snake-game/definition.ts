import { presetOf, textsOf, type Definition } from '../../kit/rules.js';
import { cautions, unused } from './advice.js';
import { bestMove } from './best-move.js';
import { snakeGame, type SnakeGameTypes } from './game.js';
import { author, messages } from './messages.js';
import { LEVEL_RATIO } from './program/course.js';
import { showWork, worksheet } from './program/paper.js';
import { firstPosition } from './steering.js';

const texts = textsOf('snake-game', author);

/** As the element's styles have them. */
const FRAME = { rest: 19.5, maxWidth: 992 };

const TEN_APPLES = { rules: 'arcade', goal: '10', speed: '180' };
const ORCHARD = [
  'o.....o.....o',
  '.###.....###.',
  '.#o...#...o#.',
  '......#......',
  '.E..#####..o.',
  '......#......',
  '.#o...#...o#.',
  '.###.....###.',
  'o.....o.....o',
].join('/');

const withLevels = (levels: string) => ({ program: 'true', levels });

export const definition: Definition<SnakeGameTypes> = {
  game: snakeGame,
  title: messages.title,
  texts,
  examples: {
    snake: '4,0 3,0 2,0',
    apple: '16,2',
    map: 'E.o/.#./o.o',
    levels: '1 2 3',
    tiles: '4',
  },
  multiline: ['map'],
  tone: { light: '#17703d', dark: '#5fd08e' },
  emblem: `
    <path class="line thick" d="M10 37h22a6 6 0 0 0 0-12H17a6 6 0 0 1 0-12h7" />
    <circle class="paper" cx="24" cy="12" r="1.4" />
    <circle class="red" cx="37" cy="13" r="4.5" />`,
  mainSettings: ['program', 'rules', 'goal', 'speed', 'walls'],
  editions: [
    { name: texts['edition.arcade'], attributes: { rules: 'arcade', speed: '140' } },
    { name: texts['edition.tenApples'], attributes: TEN_APPLES },
    { name: texts['program.label'], attributes: { program: 'true' } },
    { name: texts['edition.orchard'], attributes: { rules: 'arcade', speed: '220', map: ORCHARD } },
    { name: texts['edition.classic'], attributes: { rules: 'classic' } },
  ],
  presets: [
    presetOf(texts, 'route', { ages: [6, 9], attributes: withLevels('1 2 3 4 5') }),
    presetOf(texts, 'loops', {
      ages: [8, 13],
      attributes: withLevels('6 7 8 9 10 11 12'),
      isFeatured: true,
    }),
    {
      name: [texts['edition.tenApples']],
      ages: [8, 14],
      aim: [texts['apples.aim']],
      discuss: [[texts['apples.first']], [texts['apples.second']]],
      attributes: TEN_APPLES,
    },
  ],
  lessons: [
    {
      title: texts['lesson.title'],
      ages: [8, 12],
      steps: [
        { text: texts['lesson.order'], attributes: withLevels('1 2 3 5') },
        { text: texts['lesson.repeat'], attributes: withLevels('6 7 8') },
        { text: texts['lesson.nest'], attributes: withLevels('10 11') },
      ],
    },
  ],
  removable: {
    watch: texts['without.watch'],
    pause: texts['without.pause'],
    pad: texts['without.pad'],
    step: texts['without.step'],
  },
  unused,
  cautions,
  worksheet,
  shape(settings) {
    if (settings.program) return { ratio: LEVEL_RATIO, ...FRAME };
    const { cols, rows } = firstPosition(settings, 0).board;
    return { ratio: cols / rows, ...FRAME };
  },
  bestMove,
  showWork,
  describeResult: ({ success, eaten, levels }) =>
    levels
      ? [texts['outcome.levels'], levels]
      : [texts[success ? 'outcome.won' : 'outcome.crashed'], { count: eaten }],
  recommended: { rules: 'arcade' },
};
