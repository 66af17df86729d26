// What the status says while a snake is programmed, and what a screen reader is told of the board.
import type { Localize, Sentences, Text } from '../../../../kit/index.js';
import { isOpen } from '../../board.js';
import { messages } from '../../messages.js';
import { cellAhead, hasWon, type Position } from '../../position.js';
import { countWon, type Course, type Level } from '../../program/course.js';
import { LEVELS } from '../../program/levels.js';
import { describeTask } from '../../program/questions.js';
import { countTiles, depths, isRepeat, type Program } from '../../program/tiles.js';
import type { Draft } from './editing.js';
import type { Playback } from './playback.js';

const TILE_NAMES: Record<string, Text> = {
  F: messages.forward,
  L: messages.turnLeft,
  R: messages.turnRight,
};
const CELL_NAMES: Record<string, Text> = {
  '.': messages.free,
  '#': messages.wall,
  o: messages.apple,
};

export function nameOfPiece(piece: string, localize: Localize): string {
  if (isRepeat(piece)) return localize.text(messages.repeatTimes, { count: Number(piece) });
  return localize.text(TILE_NAMES[piece] ?? messages.repeatEnd);
}

const tileNumber = (program: Program, at: number) => countTiles(program.slice(0, at + 1));

export const introduce = (level: Level, localize: Localize): Sentences => [
  describeTask(level, localize),
  localize.text(messages[`${LEVELS[level.builtIn ?? 0]!.idea}Tip`]),
];

/** While the tray has the keyboard, a screen reader names the chosen tile by itself. */
export function describeEdit(
  { program, caret }: Draft,
  isInTray: boolean,
  localize: Localize,
): Sentences {
  const piece = program[caret - 1];
  const isInRepeat = !!depths(program)[caret - 1];
  const advice = isRepeat(piece)
    ? messages.afterRepeat
    : isInRepeat
      ? messages.inRepeat
      : messages.tryIt;
  return [!isInTray && piece && `${nameOfPiece(piece, localize)}.`, localize.text(advice)];
}

export function describePlayback(
  playback: Playback,
  { par }: Level,
  localize: Localize,
): Sentences {
  const { program, action, isContinuous, isDone } = playback;
  const { at, after } = action;
  const number = tileNumber(program, at);
  if (!isDone && isContinuous) return [localize.text(messages.running)];
  if (!isDone)
    return [localize.text(messages.atTile, { number, tile: nameOfPiece(program[at]!, localize) })];
  if (after.crashed) {
    const hitsItself = isOpen(cellAhead(after), after.board);
    return [localize.text(hitsItself ? messages.hitItself : messages.hitWall, { number })];
  }
  if (!hasWon(after)) return [localize.text(messages.short, { count: after.apples.length })];
  const count = countTiles(program);
  return [
    par && count > par
      ? localize.text(messages.overPar, { count, par })
      : localize.text(messages.atPar),
  ];
}

export const describeCourse = (course: Course, localize: Localize): string =>
  localize.text(messages.levelsWon, { won: countWon(course), count: course.levels.length });

export function describeHead({ snake, moves }: Position, localize: Localize): string {
  const { x, y } = snake[0]!;
  return localize.text(messages.headAt, { row: y + 1, column: x + 1, way: [messages[moves[0]!]] });
}

/** A sentence for each row of a level as it begins: "Row 1: snake, free, wall and apple." */
export function describeRows({ board }: Position, localize: Localize): string[] {
  return board.map!.split('/').map((row, y) => {
    const cells = [...row].map((mark) => CELL_NAMES[mark] ?? messages.title);
    const list = localize.list(cells.map((cell) => localize.text(cell)));
    return localize.text(messages.row, { row: y + 1, cells: list });
  });
}
