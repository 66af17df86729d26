// The race on paper: a track for counters, the four rules with a tally table, and rolls to use.
import {
  markup,
  range,
  textsOf,
  throwDie,
  type Localize,
  type Markup,
  type Match,
  type Worksheet,
} from '../../kit/rules.js';
import type { ColorRaceTypes } from './game.js';
import { ARROWS, place } from './geometry.js';
import { author, messages } from './messages.js';
import { odds } from './odds.js';
import { COLORS, lineUp, trackLength, type Color } from './players.js';
import type { Settings } from './settings.js';

const texts = textsOf('color-race', author);

const WIDTH = 520;
const TRACK_HEIGHT = 310;
const TABLE_TOP = TRACK_HEIGHT + 16;
const HEAD_HEIGHT = 20;
const ROW_HEIGHT = 42;
/** Where the columns begin: the rule, the tally and the number of wins. */
const COLUMNS = [0, 350, 470, WIDTH] as const;
const ROLLS_TOP = TABLE_TOP + HEAD_HEIGHT + COLORS.length * ROW_HEIGHT + 22;
const ROLL_LINES = 5;
const ROLLS_PER_LINE = 40;
const LINE_HEIGHT = 16;

/** Each is 20 across, and centred on 0, 0. */
const SHAPES: Record<Color, string> = {
  green: 'M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0z',
  red: 'M0-10 10 0 0 10-10 0z',
  yellow: 'M0-9 10 9h-20z',
  blue: 'M-8-8h16v16h-16z',
};

const drawShape = (color: Color, x: number, y: number, scale: number, fill: string) =>
  markup`<path d="${SHAPES[color]}" transform="translate(${x} ${y}) scale(${scale})" fill="${fill}" stroke="#000" stroke-width=".8"/>`;

function drawTrack(settings: Settings): Markup {
  const { cols, rows } = settings;
  const players = lineUp(cols, rows);
  const squares = range(trackLength(cols, rows)).map((square) => {
    const [column, row, heading] = place(square, settings);
    const [x, y] = [100 * column, 100 * row];
    const owner = players.find(({ target }) => target === square);
    const starter = players.find(({ position }) => position === square);
    const inside =
      owner && starter
        ? markup`${drawShape(owner.color, x + 38, y + 38, 3, 'none')}${drawShape(starter.color, x + 78, y + 78, 1.6, '#000')}`
        : markup`<path d="M${x + 50} ${y + 50}${ARROWS[heading]}" stroke-width="2"/>`;
    return markup`<rect x="${x}" y="${y}" width="100" height="100" stroke-width="${owner ? 4 : 1.5}"/>${inside}`;
  });
  return markup`<svg width="${WIDTH}" height="${TRACK_HEIGHT}" viewBox="-3 -3 ${100 * cols + 6} ${100 * rows + 6}" fill="none" stroke="#000">${squares}</svg>`;
}

/** `across` is measured from the side at which the language begins. */
const xOf = (across: number, { direction }: Localize) =>
  direction === 'rtl' ? WIDTH - across : across;

const write = (words: string, across: number, y: number, localize: Localize, weight = 400) =>
  markup`<text x="${xOf(across, localize)}" y="${y}" direction="${localize.direction}" font-weight="${weight}">${words}</text>`;

function drawTable(localize: Localize): Markup {
  const topOf = (row: number) => TABLE_TOP + HEAD_HEIGHT + row * ROW_HEIGHT;
  const across = [TABLE_TOP, ...range(COLORS.length + 1).map(topOf)].map((y) => `M0 ${y}H${WIDTH}`);
  const down = COLUMNS.map((x) => `M${xOf(x, localize)} ${TABLE_TOP}V${topOf(COLORS.length)}`);
  const heads = [messages.question, texts['worksheet.tally'], messages.winCount].map((head, i) =>
    write(localize.text(head), COLUMNS[i]! + 6, TABLE_TOP + 14, localize, 700),
  );
  const rows = COLORS.map((color, row) => [
    drawShape(color, xOf(16, localize), topOf(row) + ROW_HEIGHT / 2, 0.9, '#000'),
    write(localize.text(messages[color]), 32, topOf(row) + 17, localize, 700),
    write(localize.text(texts[`worksheet.${color}`]), 32, topOf(row) + 32, localize),
  ]);
  return markup`<path d="${across}${down}" stroke="#000" stroke-width=".8"/>${heads}${rows}`;
}

/** The deal's own rolls, which also make each sheet different. */
function drawRolls({ position, settings }: Match<ColorRaceTypes>, localize: Localize): Markup {
  let { cup } = position;
  const rolls = range(ROLL_LINES * ROLLS_PER_LINE).map((i) => {
    const [face, next] = throwDie(cup, settings.dice, 1);
    cup = next;
    const across = 2 + (WIDTH / ROLLS_PER_LINE) * (i % ROLLS_PER_LINE);
    const y = ROLLS_TOP + LINE_HEIGHT * (1 + Math.floor(i / ROLLS_PER_LINE));
    return write(localize.number(face), across, y, localize);
  });
  return markup`${write(localize.text(texts['worksheet.rolls']), 0, ROLLS_TOP, localize, 700)}${rolls}`;
}

export const worksheet: Worksheet<ColorRaceTypes> = {
  instructions: () => [texts['worksheet.instructions']],
  dealsPerPage: () => ({ max: 1, usual: 1 }),

  exercises(match, localize) {
    const { settings } = match;
    const { first } = odds(settings.cols, settings.rows);
    const chances = localize.list(
      COLORS.map(
        (color) => `${localize.text(messages[color])} ${localize.percent(first[color], 1)}`,
      ),
    );
    const height = ROLLS_TOP + LINE_HEIGHT * ROLL_LINES + 6;
    return [
      {
        task: markup`<svg viewBox="-1 0 ${WIDTH + 2} ${height}" font-size="9.5">${drawTrack(settings)}${drawTable(localize)}${drawRolls(match, localize)}</svg>`,
        answer: markup`${localize.text(texts['worksheet.key'], { chances })}`,
      },
    ];
  },
};
