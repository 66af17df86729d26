// The race in black and white: a sheet to play on or to design on, and a pupil's finished design.
import {
  markup,
  randomFor,
  range,
  textsOf,
  throwDie,
  type Cup,
  type Localize,
  type Markup,
  type Match,
  type Worksheet,
} from '../../kit/rules.js';
import { bestCheck, check, fairDesign } from './challenge.js';
import { designOf, RULES, type Design, type Rule } from './design.js';
import type { ColorRaceTypes } from './game.js';
import { author, messages } from './messages.js';
import { describeChances, describeDesign, describePlace, ownerOf, ruleName } from './narration.js';
import { chancesOf } from './odds.js';
import {
  ARROWS,
  COLORS,
  homeOf,
  place,
  SHAPES,
  trackLength,
  type Color,
  type Track,
} from './track.js';

const texts = textsOf('color-race', author);

const WIDTH = 520;
/** The track, and under it any list of the rules. */
const TOP_HEIGHT = 310;
const TABLE_TOP = TOP_HEIGHT + 16;
const HEAD_HEIGHT = 20;
const ROW_HEIGHT = 42;
/** Where the columns begin: the rule, the tally and the number of wins. */
const COLUMNS = [0, 350, 470, WIDTH] as const;
const ROLLS_TOP = TABLE_TOP + HEAD_HEIGHT + COLORS.length * ROW_HEIGHT + 22;
const ROLL_LINES = 5;
const ROLLS_PER_LINE = 40;
const LINE_HEIGHT = 16;
const HEIGHT = ROLLS_TOP + LINE_HEIGHT * ROLL_LINES + 6;

const drawShape = (color: Color, x: number, y: number, scale: number, fill = 'currentColor') =>
  markup`<path d="${SHAPES[color]}" transform="translate(${x} ${y}) scale(${scale})" fill="${fill}" stroke="currentColor" stroke-width=".8"/>`;

/** Each start has a corner of its square, since all four may share one. */
// prettier-ignore
const CORNERS: Record<Color, [x: number, y: number]> = {
  green: [21, 21], red: [79, 21], yellow: [79, 79], blue: [21, 79],
};

function drawTrack(track: Track, starts: readonly number[], height: number): Markup {
  const squares = range(trackLength(track)).map((square) => {
    const [column, row, heading] = place(square, track);
    const [x, y] = [100 * column, 100 * row];
    const owner = COLORS.find((color) => homeOf(color, track) === square);
    const inside = owner
      ? drawShape(owner, x + 50, y + 50, 2.4, 'none')
      : markup`<path d="M${x + 50} ${y + 50}${ARROWS[heading]}" stroke-width="2"/>`;
    const starters = COLORS.filter((_, i) => starts[i] === square).map((color) =>
      drawShape(color, x + CORNERS[color][0], y + CORNERS[color][1], 1.5),
    );
    return markup`<rect x="${x}" y="${y}" width="100" height="100" stroke-width="${owner ? 4 : 1.5}"/>${inside}${starters}`;
  });
  return markup`<svg width="${WIDTH}" height="${height}" viewBox="-3 -3 ${100 * track.cols + 6} ${100 * track.rows + 6}" fill="none" stroke="currentColor">${squares}</svg>`;
}

/** `across` is measured from the side at which the language begins. */
const xOf = (across: number, { direction }: Localize) =>
  direction === 'rtl' ? WIDTH - across : across;

const write = (words: string, across: number, y: number, localize: Localize, weight = 400) =>
  markup`<text x="${xOf(across, localize)}" y="${y}" direction="${localize.direction}" font-weight="${weight}">${words}</text>`;

const explain = (rule: Rule, localize: Localize) =>
  localize.text(texts[`worksheet.${ownerOf(rule)}`]);

/** `lines` has what to write under each colour's name. */
function drawTable(head: string, lines: readonly string[], localize: Localize): Markup {
  const topOf = (row: number) => TABLE_TOP + HEAD_HEIGHT + row * ROW_HEIGHT;
  const across = [TABLE_TOP, ...range(COLORS.length + 1).map(topOf)].map((y) => `M0 ${y}H${WIDTH}`);
  const down = COLUMNS.map((x) => `M${xOf(x, localize)} ${TABLE_TOP}V${topOf(COLORS.length)}`);
  const heads = [head, localize.text(texts['worksheet.tally']), localize.text(messages.winCount)];
  const rows = COLORS.map((color, row) => [
    drawShape(color, xOf(16, localize), topOf(row) + ROW_HEIGHT / 2, 0.9),
    write(localize.text(messages[color]), 32, topOf(row) + 17, localize, 700),
    write(lines[row]!, 32, topOf(row) + 32, localize),
  ]);
  return markup`<path d="${across}${down}" stroke="currentColor" stroke-width=".8"/>${heads.map((words, i) => write(words, COLUMNS[i]! + 6, TABLE_TOP + 14, localize, 700))}${rows}`;
}

/** The deal's own rolls, which also make each sheet different. */
function drawRolls(first: Cup, script: readonly number[], localize: Localize): Markup {
  let cup = first;
  const rolls = range(ROLL_LINES * ROLLS_PER_LINE).map((i) => {
    const [face, next] = throwDie(cup, script, 1);
    cup = next;
    const across = 2 + (WIDTH / ROLLS_PER_LINE) * (i % ROLLS_PER_LINE);
    const y = ROLLS_TOP + LINE_HEIGHT * (1 + Math.floor(i / ROLLS_PER_LINE));
    return write(localize.number(face), across, y, localize);
  });
  return markup`${write(localize.text(texts['worksheet.rolls']), 0, ROLLS_TOP, localize, 700)}${rolls}`;
}

function raceSheet(design: Design, localize: Localize) {
  const rules = design.rules.map((rule) => explain(rule, localize));
  const chances = describeChances(localize, chancesOf(design));
  return {
    drawing: markup`${drawTrack(design, design.starts, TOP_HEIGHT)}${drawTable(localize.text(messages.question), rules, localize)}`,
    key: localize.text(texts['worksheet.key'], { chances }),
  };
}

/** The track has no starts, and each colour has the numbers of the four rules to choose from. */
function designSheet(track: Track, localize: Localize) {
  const trackHeight = TOP_HEIGHT - LINE_HEIGHT * RULES.length - 6;
  const rules = RULES.map((rule, i) => {
    const y = trackHeight + 6 + LINE_HEIGHT * (i + 1);
    return [
      write(localize.number(i + 1), 6, y, localize, 700),
      write(explain(rule, localize), 22, y, localize),
    ];
  });
  const choices = RULES.map((_, i) => localize.number(i + 1)).join('\u2003\u2003\u2003');
  const table = drawTable(
    localize.text(texts['worksheet.choose']),
    COLORS.map(() => choices),
    localize,
  );
  const { design, first } = check(fairDesign(track));
  return {
    drawing: markup`${drawTrack(track, [], trackHeight)}${rules}${table}`,
    key: localize.text(texts['worksheet.fairKey'], {
      design: describeDesign(localize, design),
      chances: describeChances(localize, first),
    }),
  };
}

export const worksheet: Worksheet<ColorRaceTypes> = {
  instructions: ({ fair }) => [texts[fair ? 'worksheet.fair' : 'worksheet.instructions']],
  dealsPerPage: () => ({ max: 1, usual: 1 }),

  exercises({ settings, saved }, localize) {
    const { fair, dice } = settings;
    const { drawing, key } = (fair ? designSheet : raceSheet)(designOf(settings), localize);
    const cup: Cup = [0, randomFor(saved.key, saved.deal).state];
    const rolls = drawRolls(cup, fair ? [] : dice, localize);
    return [
      {
        task: markup`<svg viewBox="-1 0 ${WIDTH + 2} ${HEIGHT}" font-size="9.5">${drawing}${rolls}</svg>`,
        answer: markup`${key}`,
      },
    ];
  },
};

/** The design of a pupil's best check, with its exact chances. */
export function showWork(
  { position }: Match<ColorRaceTypes>,
  localize: Localize,
): Markup | undefined {
  const best = position.challenge && bestCheck(position.challenge);
  if (!best) return undefined;
  const { design, first } = best;
  const lineHeight = 32;
  const lines = COLORS.map((color, i) => {
    const y = TOP_HEIGHT + lineHeight * (i + 1);
    const start = describePlace(localize, color, design.starts[i]!, design);
    return [
      drawShape(color, xOf(12, localize), y - 7, 1),
      write(localize.percent(first[color], 1), 30, y, localize, 700),
      write(`${start} (${localize.text(ruleName(design.rules[i]!))})`, 106, y, localize),
    ];
  });
  const label = `${describeDesign(localize, design)} ${describeChances(localize, first)}`;
  return markup`<svg viewBox="0 0 ${WIDTH} ${TOP_HEIGHT + lineHeight * 4.5}" role="img" aria-label="${label}" font-size="18" fill="currentColor">${drawTrack(design, design.starts, TOP_HEIGHT)}${lines}</svg>`;
}
