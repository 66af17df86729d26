// Rounds on paper: a pupil draws a path through the levels, and writes its numbers in the boxes.
import {
  markup,
  Random,
  range,
  textsOf,
  type Localize,
  type Markup,
  type Worksheet,
} from '../../kit/rules.js';
import { shuffled } from './curriculum/choices.js';
import type { SumLevelsTypes } from './game.js';
import { author } from './messages.js';
import { anAnswer, writeCalculation } from './notation.js';
import { countWays, drawRound, type Round } from './round.js';
import type { Settings } from './settings.js';
import { partsOf, SIGNS, type Term } from './terms.js';

const texts = textsOf('sum-levels', author);

/** The distance between two numbers, across and down. */
const PITCH = 48;
const TYPE_SIZE = 16;

/** A term centred on a point, in type small enough for this width. */
function drawTerm(term: Term, x: number, y: number, width: number, localize: Localize): Markup {
  const [top, bottom] = partsOf(term).map((part) => localize.number(part!));
  // Direction marks and decimal marks take next to no room.
  const longest = Math.max(
    ...[top!, bottom ?? ''].map((part) => part.replace(/[^\p{N}−]/gu, '').length),
  );
  const size = Math.min(bottom ? 0.8 * TYPE_SIZE : TYPE_SIZE, (1.4 * width) / longest);
  const text = (content: string, middle: number) =>
    markup`<text x="${x}" y="${(middle + 0.35 * size).toFixed(1)}" font-size="${size.toFixed(1)}">${content}</text>`;
  if (!bottom) return text(top!, y);
  const bar = Math.round(0.35 * size * longest + 1);
  return markup`${text(top!, y - 0.6 * size)}<path d="M${x - bar} ${y}h${2 * bar}" stroke="#000"/>${text(bottom, y + 0.6 * size)}`;
}

const drawBox = (x: number, y: number, width: number, radius: number, line = 1) =>
  markup`<rect x="${x - width / 2}" y="${y - 16}" width="${width}" height="32" rx="${radius}" fill="none" stroke="#000" stroke-width="${line}"/>`;

/** Every round of a game has the same `viewBox`, so that all come out at one scale. */
function drawTask(round: Round, settings: Settings, localize: Localize): Markup {
  const { levels, operation, target } = round;
  const width = PITCH * Math.max(settings.choices, settings.levels + 1) + 16;
  const height = PITCH * (settings.levels + 1) + 12;
  const drawLevel = (terms: Term[], level: number) =>
    terms.map((term, index) => {
      const [x, y] = [width / 2 + PITCH * (index - (terms.length - 1) / 2), 28 + PITCH * level];
      return markup`${drawBox(x, y, 40, 16)}${drawTerm(term, x, y, 34, localize)}`;
    });
  const y = height - 26;
  const calculation = range(levels.length + 1).map((place) => {
    const x = width / 2 + PITCH * (place - levels.length / 2);
    const isTarget = place === levels.length;
    const sign =
      place > 0 &&
      markup`<text x="${x - PITCH / 2}" y="${y + 5}" font-size="14">${isTarget ? '=' : SIGNS[operation]}</text>`;
    return markup`${sign}${drawBox(x, y, 34, 3, isTarget ? 2 : 0.6)}${isTarget && drawTerm(target, x, y, 30, localize)}`;
  });
  return markup`<svg viewBox="0 0 ${width} ${height}" text-anchor="middle" preserveAspectRatio="xMidYMin"><rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="8" fill="none" stroke="#000" stroke-width=".4"/>${levels.map(drawLevel)}${calculation}</svg>`;
}

/** How many rounds a page holds in comfort. Twice as many can still be read. */
const roomyCount = ({ levels, choices }: Settings) => (Math.max(levels, choices) > 4 ? 6 : 12);

export const worksheet: Worksheet<SumLevelsTypes> = {
  instructions: () => [texts['worksheet.instructions']],

  dealsPerPage(settings) {
    const { rounds, numbers, questions } = settings;
    // The author's own rounds come with every deal.
    if (numbers || questions) return { max: 1, usual: 1 };
    const roomy = roomyCount(settings);
    const deals = (room: number) => Math.max(1, Math.floor(room / rounds));
    return { max: deals(2 * roomy), usual: deals(roomy) };
  },

  exercises({ settings, position }, localize) {
    const random = new Random(position.random);
    const room = settings.questions ? Infinity : 2 * roomyCount(settings);
    return range(Math.min(settings.rounds, room)).map((index) => {
      const round = drawRound(position.random, index + 1, settings);
      const calculation = writeCalculation(round, anAnswer(round), localize);
      const count = countWays(round);
      // Neighbours who have the same rounds still have different paths to draw.
      const levels = round.levels.map((level) => shuffled(level, random));
      return {
        task: drawTask({ ...round, levels }, settings, localize),
        answer: markup`${count > 1 ? localize.text(texts['worksheet.oneOfSeveral'], { calculation, count }) : calculation}`,
      };
    });
  },
};
