// Rounds on paper: a pupil draws a path through the levels, or writes a calculation's result.
import {
  markup,
  Random,
  range,
  textsOf,
  type Localize,
  type Markup,
  type Worksheet,
} from '../../kit/rules.js';
import { shuffled } from './deal/choices.js';
import { drawRound, type Source } from './deal/draw.js';
import type { SumLevelsTypes } from './game.js';
import { author } from './messages.js';
import { writeCalculation } from './notation.js';
import { anAnswer, countWays, isCalculation, type Round } from './round.js';
import type { Settings } from './settings.js';
import { partsOf, SIGNS, toNumber, type Term } from './terms.js';

const texts = textsOf('sum-levels', author);

/** The distance between two numbers, across and down. */
const PITCH = 48;
const TYPE_SIZE = 16;
/** How many more rounds to draw in place of those that repeat. A small range soon has no more. */
const SPARE_ROUNDS = 200;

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
function drawBoard(round: Round, settings: Settings, localize: Localize): Markup {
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
  return markup`<svg viewBox="0 0 ${width} ${height}" direction="ltr" text-anchor="middle" preserveAspectRatio="xMidYMin"><rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="8" fill="none" stroke="#000" stroke-width=".4"/>${levels.map(drawLevel)}${calculation}</svg>`;
}

/** Such as 7 × 8 = ▢, with the boxes of a column one under another. */
function drawCalculation(round: Round, settings: Settings, localize: Localize): Markup {
  const width = PITCH * (settings.levels + 1) + 32;
  const terms = round.levels.map(([term], level) => {
    const x = PITCH * (settings.levels - round.levels.length + level + 0.4);
    const sign = level < round.levels.length - 1 ? SIGNS[round.operation] : '=';
    const brackets =
      level > 0 &&
      toNumber(term!) < 0 &&
      markup`<text x="${x - 16}" y="25" font-size="14">(</text><text x="${x + 16}" y="25" font-size="14">)</text>`;
    return markup`${brackets}${drawTerm(term!, x, 20, brackets ? 26 : 34, localize)}<text x="${x + PITCH / 2}" y="25" font-size="14">${sign}</text>`;
  });
  return markup`<svg viewBox="0 0 ${width} 40" direction="ltr" text-anchor="middle" preserveAspectRatio="xMidYMin">${terms}${drawBox(width - 38, 20, 66, 3, 0.6)}</svg>`;
}

/** The same for rounds that differ only in an order that makes no difference. */
function identityOf({ operation, levels, target }: Round): string {
  const sorted = levels.map((level) => level.map(String).sort().join(' '));
  const fixed = operation === 'add' || operation === 'multiply' ? 0 : 1;
  return [operation, ...sorted.slice(0, fixed), ...sorted.slice(fixed).sort(), target].join(';');
}

/** As many rounds as were set. One that chance repeats gives way to another, if there is any. */
function roundsFor(source: Source, settings: Settings): Round[] {
  const { rounds, questions, adaptive } = settings;
  const drawn = range(rounds).map((index) => drawRound(source, index + 1, settings));
  if (questions || adaptive) return drawn;
  const distinct = new Map(drawn.map((round) => [identityOf(round), round]));
  for (let spare = 1; distinct.size < rounds && spare <= SPARE_ROUNDS; spare++) {
    const round = drawRound(source, rounds + spare, settings);
    distinct.set(identityOf(round), round);
  }
  return [...distinct.values(), ...drawn].slice(0, rounds);
}

/** How many rounds a page holds in comfort. Twice as many can still be read. */
function roomyCount({ ask, levels, choices }: Settings): number {
  if (ask === 'result') return levels > 3 ? 15 : 30;
  return Math.max(levels, choices) > 4 ? 6 : 12;
}

export const worksheet: Worksheet<SumLevelsTypes> = {
  instructions: ({ ask }) => [
    texts[ask === 'path' ? 'worksheet.instructions' : 'worksheet.results'],
  ],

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
    return roundsFor(position, settings).map((round) => {
      const calculation = writeCalculation(round, anAnswer(round), localize);
      const count = countWays(round);
      // Neighbours who have the same rounds still have different paths to draw.
      const levels = round.levels.map((level) => shuffled(level, random));
      const draw = isCalculation(round) ? drawCalculation : drawBoard;
      return {
        task: draw({ ...round, levels }, settings, localize),
        answer: markup`${count > 1 ? localize.text(texts['worksheet.oneOfSeveral'], { calculation, count }) : calculation}`,
        identity: identityOf(round),
      };
    });
  },
};
