// How large exercises are on paper. Lengths are in millimetres.
import { range, sum } from '../../kit/kernel/data.js';
import type { Exercise } from '../../kit/kernel/definition.js';

/** Width and height. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPERS;

export const MARGIN = 12;
/** Under each row of exercises, and between two columns. */
export const GAP = 4;
/** An exercise's number, which stands beside it. */
export const NUMBER_WIDTH = 7;

/** The rule under the title, the lines for the name and the date, and the space round them. */
const HEAD_HEIGHT = 22;
/** No text can be measured here, so these allow for a wide font. */
const TITLE = { lineHeight: 7, charactersInLine: 42 };
const INSTRUCTIONS = { lineHeight: 5.3, charactersInLine: 80 };
/** A lesson leaves room for a few lines of its author's. More push the exercises on, at full size. */
const AUTHORS_TEXT_HEIGHT = 34;
/** More than this many on one page would be too small to read. */
const MAX_ON_PAGE = 24;
/** An exercise of this shape or wider is one line, such as 7 × 8 = ▢, and a page holds more. */
const ONE_LINE = { shape: 3.5, maxOnPage: 60, onPageOfLesson: 30 };
/** A lesson's exercises may be this share of their best size, if a row then holds more. */
const NEARLY = 0.9;

/** What shares a page with the exercises. */
export interface Surroundings {
  paper: Paper;
  title: string;
  instructions: string;
  isLesson: boolean;
}

export interface Layout {
  columns: number;
  /** Of one exercise. */
  width: number;
  height: number;
  /** From the top of one row to the top of the next. */
  rowHeight: number;
}

const heightOf = (text: string, { lineHeight, charactersInLine }: typeof TITLE) =>
  lineHeight * Math.ceil(text.length / charactersInLine);

function roomOf({ paper, title, instructions, isLesson }: Surroundings): [number, number] {
  const [width, height] = PAPERS[paper];
  const words = heightOf(title, TITLE) + heightOf(instructions, INSTRUCTIONS);
  const taken = HEAD_HEIGHT + words + (isLesson ? AUTHORS_TEXT_HEIGHT : 0);
  return [width - 2 * MARGIN, height - 2 * MARGIN - taken];
}

/** Width ÷ height. */
function shapeOf({ task }: Exercise): number {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(task.source)!;
  return Number(width) / Number(height);
}

function countOnPage(count: number, shape: number, isLesson: boolean): number {
  if (shape < ONE_LINE.shape) return Math.min(count, MAX_ON_PAGE);
  return isLesson ? ONE_LINE.onPageOfLesson : Math.min(count, ONE_LINE.maxOnPage);
}

/** The largest size at which `count` exercises like these fill one page. */
export function layOut(
  exercises: readonly Exercise[],
  count: number,
  surroundings: Surroundings,
): Layout {
  const [roomWidth, roomHeight] = roomOf(surroundings);
  const shape = sum(exercises.map(shapeOf)) / exercises.length;
  const { isLesson } = surroundings;
  const onPage = countOnPage(count, shape, isLesson);
  const beside = onPage > 1 ? NUMBER_WIDTH + GAP : 0;
  const layouts = range(onPage).map((i): Layout => {
    const columns = i + 1;
    const shared = roomHeight / Math.ceil(onPage / columns);
    const width = Math.min(roomWidth / columns - beside, (shared - GAP) * shape);
    const height = width / shape;
    // A game's rows spread over its page. A lesson's keep close, for the next step follows.
    return { columns, width, height, rowHeight: isLesson ? height + GAP : shared };
  });
  const widest = Math.max(...layouts.map(({ width }) => width));
  return isLesson
    ? layouts.findLast(({ width }) => width >= NEARLY * widest)!
    : layouts.find(({ width }) => width === widest)!;
}
