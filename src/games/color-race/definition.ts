import { attempt, keyed, Problem, presetOf, textsOf, type Definition } from '../../kit/rules.js';
import { check, towardsFair, TRACKS } from './challenge.js';
import { designOf } from './design.js';
import { colorRace, type ColorRaceTypes } from './game.js';
import { author, messages } from './messages.js';
import { settle, type Settings } from './settings.js';
import { CHART_HEIGHT, holdsChart, LAB_HEIGHT } from './track.js';
import { showWork, worksheet } from './worksheet.js';

const texts = textsOf('color-race', author);

/** The frame's padding under whatever lies below the game, in em. */
const PADDING = 0.625;

/** The design of the first deal, unless its starts are refused. */
function firstDesign(settings: Settings) {
  const settled = attempt(() => settle(settings, 0));
  return settled instanceof Problem ? undefined : designOf(settled);
}

function extraHeight(settings: Settings): number {
  const design = firstDesign(settings);
  if (!design) return 0;
  if (settings.fair) return holdsChart(design) ? 0 : CHART_HEIGHT + PADDING;
  return settings.lab ? LAB_HEIGHT + PADDING : 0;
}

export const definition: Definition<ColorRaceTypes> = {
  game: colorRace,
  title: messages.title,
  texts,
  examples: {
    humans: 'green blue',
    dice: '6 2 4 1',
    starts: '17 0 1 12',
    rules: 'die die half rest',
  },
  mainSettings: ['fair', 'lab', 'humans', 'cols', 'rows'],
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
    { name: texts['makeFair.name'], attributes: { fair: 'true' } },
  ],
  presets: [
    presetOf(texts, 'counting', { ages: [6, 8], attributes: { cols: '4', rows: '4' } }),
    presetOf(texts, 'fair', { ages: [9, 12], attributes: { lab: 'true' } }),
    presetOf(texts, 'makeFair', { ages: [10, 15], attributes: { fair: 'true' }, isFeatured: true }),
    presetOf(texts, 'longRun', { ages: [12, 16], attributes: { lab: 'true', humans: 'none' } }),
  ],
  lessons: [
    {
      title: texts['lesson.title'],
      ages: [10, 15],
      steps: [
        { text: texts['lesson.race'], attributes: { lab: 'true' } },
        { text: texts['lesson.think'] },
        { text: texts['lesson.design'], attributes: { fair: 'true' } },
      ],
    },
  ],
  removable: { finish: texts['without.finish'], size: texts['without.size'] },
  unused({ fair }) {
    const reason = [texts['fair.unused']] as const;
    return fair ? { humans: reason, lab: reason, dice: reason } : {};
  },
  cautions(settings) {
    const design = settings.fair && firstDesign(settings);
    const score = design ? check(design).score : 0;
    return score ? [[texts['fair.headStart'], { points: Math.round(100 * score) }]] : [];
  },
  worksheet,
  extraHeight,
  shape(settings) {
    const { cols, rows } = firstDesign(settings) ?? TRACKS[0]!;
    return { ratio: cols / rows, rest: 19.5 };
  },
  bestMove: ({ position: { challenge } }) =>
    challenge ? towardsFair(challenge) : { type: 'roll' },
  showWork,
  followUp(missed) {
    const { cols, rows } = missed[0]!.deal.settings;
    return { fair: 'true', cols: `${cols}`, rows: `${rows}` };
  },
  describeResult({ ranking, score }) {
    if (score !== null) return [score === 1 ? messages.madeFair : messages.notFair];
    const places = keyed(
      ['first', 'second', 'third', 'fourth'],
      (_, i) => [messages[ranking[i]!]] as const,
    );
    return [texts.outcome, places];
  },
};
