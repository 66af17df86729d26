import { keyed, presetOf, textsOf, type Definition } from '../../kit/rules.js';
import { colorRace, type ColorRaceTypes } from './game.js';
import { author, messages } from './messages.js';
import { worksheet } from './worksheet.js';

const texts = textsOf('color-race', author);

/** In em, where the game is wide. On a phone it is about 3 more. */
const LAB_HEIGHT = 17;

export const definition: Definition<ColorRaceTypes> = {
  game: colorRace,
  title: messages.title,
  texts,
  examples: { humans: 'green blue', dice: '6 2 4 1' },
  mainSettings: ['lab', 'humans', 'cols', 'rows'],
  tone: { light: '#0b6e78', dark: '#62d0d9' },
  emblem: `
    <circle class="green" cx="15" cy="15" r="7" />
    <path class="red" d="m33 6.5 8.5 8.5-8.5 8.5-8.5-8.5z" />
    <rect class="blue" x="8.5" y="27" width="13" height="13" rx="2.5" />
    <path class="yellow" d="m33 26 8 14H25z" />`,
  editions: [
    { name: texts['edition.classic'], attributes: {} },
    { name: texts['edition.raceAsYellow'], attributes: { humans: 'yellow' } },
    { name: texts['edition.probabilityLab'], attributes: { humans: 'none', lab: 'true' } },
  ],
  presets: [
    presetOf(texts, 'counting', { ages: [6, 8], attributes: { cols: '4', rows: '4' } }),
    presetOf(texts, 'fair', { ages: [9, 12], attributes: { lab: 'true' }, isFeatured: true }),
    presetOf(texts, 'longRun', { ages: [12, 16], attributes: { lab: 'true', humans: 'none' } }),
  ],
  worksheet,
  bestMove: () => ({ type: 'roll' }),
  extraHeight: ({ lab }) => (lab ? LAB_HEIGHT : 0),
  describeResult({ ranking }) {
    const places = keyed(
      ['first', 'second', 'third', 'fourth'],
      (_, i) => [messages[ranking[i]!]] as const,
    );
    return [texts.outcome, places];
  },
};
