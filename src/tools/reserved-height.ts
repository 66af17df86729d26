// The room that a snippet keeps for its game, so that the text under it does not jump. This follows
// the sums in kit/frame/layout-styles.ts, and a test compares the two.
import { attempt, Problem } from '../kit/kernel/problem.js';
import { words } from '../kit/kernel/settings.js';
import { LESSON_TAG } from '../runtime/tree.js';
import {
  entryOf,
  gamesOf,
  settingsOf,
  type AnyEmbed,
  type Embed,
  type LessonEmbed,
} from './embed.js';

/** A game follows the width of its column, which CSS can read only from a container. */
export const CONTAINER_STYLE = 'container-type:inline-size;width:100%';

const widthUpTo = (px = 800) => `min(100cqw,${px}px)`;

/** CSS has no `if`. The middle is huge in a column of up to 36em, and below 0 in a wider one. */
const byWidth = (wide: string, narrow: string) =>
  `clamp(${wide},(36em + 2.1px - ${widthUpTo()})*9999,${narrow})`;

const round = (value: number) => Number(value.toFixed(3));

/** A bad attribute shows only a message, for which any height will do. */
function measuresOf(game: Embed) {
  const entry = entryOf(game);
  const settings = attempt(() => settingsOf(game));
  if (settings instanceof Problem) return { ratio: 1, rest: 19, extra: 0, width: widthUpTo() };
  const { ratio = 1, rest = 19, maxWidth } = entry.shape?.(settings) ?? {};
  const extra = entry.extraHeight?.(settings) ?? 0;
  return { ratio: round(ratio), rest, extra, width: widthUpTo(maxWidth) };
}

function gameHeight(game: Embed): string {
  const { ratio, rest, extra, width } = measuresOf(game);
  /** The height of a board that is `margin` narrower than the column, and `added` more. */
  const board = (column: string, margin: number, added: number) => {
    const offset = round(added - margin / ratio);
    return `${column}${ratio === 1 ? '' : `/${ratio}`} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}em`;
  };
  const outside = `${extra ? ` + ${extra}em` : ''} + 2px`;
  if (words(game.attributes.without ?? '').includes('panel'))
    return `min(max(12em,100svh),38em,${board(width, 1.25, 4)})${outside}`;

  const beside = `clamp(30.5em,${board(width, 18, 5.25)},38em)`;
  const tallest = Math.min(41.5, round(Math.max(9, 26 / ratio) + rest));
  const stacked = `clamp(${Math.min(9 + rest, tallest)}em,${board('100cqw', 1.25, rest)},${tallest}em)`;
  return byWidth(`clamp(19em,100svh,${beside})`, `min(max(32em,100svh),${stacked})`) + outside;
}

/** In em: the list of steps, and Back and Next, which take more lines in a narrow column. */
const LESSON_BARS = { wide: 10, narrow: 14 };
const LETTERS_ON_A_LINE = { wide: 64, narrow: 32 };

/** In em, for generous type: each paragraph's lines and its margin. */
const textHeight = (text: string, lettersOnALine: number) =>
  text
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .reduce((sum, line) => sum + 1.75 * Math.ceil(line.length / lettersOnALine) + 1.25, 0);

/** Enough for the first step, and for the first game, since a lesson may resume there. */
function lessonHeight(embed: LessonEmbed): string {
  const [game] = gamesOf(embed);
  const [first] = embed.lesson.steps;
  const text = (first?.game || !game ? first?.text : '') ?? '';
  const around = (column: 'wide' | 'narrow') =>
    `${LESSON_BARS[column] + textHeight(text, LETTERS_ON_A_LINE[column])}em`;
  return `${byWidth(around('wide'), around('narrow'))}${game ? ` + ${gameHeight(game)}` : ''}`;
}

/** For the element or its placeholder, inside a container. Its em is the frame's. */
export const reservingStyle = (embed: AnyEmbed): string =>
  embed.tag === LESSON_TAG
    ? `display:flow-root;font-size:max(15px,1em);min-height:calc(${lessonHeight(embed)})`
    : `display:block;font-size:clamp(15px,1em,max(16px,100svh/32));min-height:calc(${gameHeight(embed)})`;
