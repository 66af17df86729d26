// Snakes that come from outside, in an author's attributes or in a record, and their checks.
import {
  badValue,
  ensure,
  MAX_RANDOM_STATE,
  numbersIn,
  range,
  type Reader,
} from '../../kit/rules.js';
import {
  cellAt,
  cellNumber,
  DIRECTIONS,
  directionTo,
  isOn,
  isSame,
  nextHead,
  turned,
  type Board,
  type Cell,
} from './board.js';
import { eaten, MAX_QUEUE, type Position } from './position.js';
import { messages } from './messages.js';
import { BENDS_PER_NUMBER, MAX_SIDE } from './packing.js';
import type { Settings } from './settings.js';

/** Whether these cells are all on the board, all different, and each next to the one before. */
const isWholeSnake = (snake: readonly Cell[], board: Board): boolean =>
  snake.every((cell, i) => isOn(cell, board) && (!i || directionTo(snake[i - 1]!, cell, board))) &&
  new Set(snake.map((cell) => cellNumber(cell, board))).size === snake.length;

export function readCells(text: string): Cell[] | undefined {
  const numbers = numbersIn(text, 0, MAX_SIDE - 1) ?? [];
  if (!numbers.length || numbers.length % 2) return undefined;
  return range(numbers.length / 2).map((i) => ({ x: numbers[2 * i]!, y: numbers[2 * i + 1]! }));
}

/** Throws if the snake, the apple or the goal does not fit the board. */
export function checkStart(settings: Settings): void {
  const { cols, rows, goal, snake, apple } = settings;
  const board = `cols="${cols}" × rows="${rows}"`;
  if (!isWholeSnake(snake, settings) || snake.length === cols * rows) {
    throw badValue('snake', snake, [messages.allowedSnake, { board }]);
  }
  if (!isOn(apple, settings)) {
    throw badValue('apple', apple, [messages.allowedCell, { board }]);
  }
  const max = cols * rows - snake.length;
  if (goal && goal > max) {
    const range = [messages.allowedRange, { min: 1, max }] as const;
    throw badValue('goal', goal, [messages.allowedGoal, { range, board }]);
  }
}

export function unpackSnake(reader: Reader): Cell[] {
  const [cols, rows, x, y] = reader.many(4, MAX_SIDE) as [number, number, number, number];
  const length = reader.next(cols * rows);
  ensure(length);
  let way = DIRECTIONS[reader.next(3)]!;
  const bends = reader.many(Math.max(0, Math.ceil((length - 2) / BENDS_PER_NUMBER)), 26);
  const snake = [{ x, y }];
  for (const i of range(length - 1)) {
    snake.push(nextHead(snake[i]!, way, { cols, rows, walls: 'wrap' }));
    const packed = bends[Math.floor(i / BENDS_PER_NUMBER)] ?? 0;
    way = turned(way, (Math.floor(packed / 3 ** (i % BENDS_PER_NUMBER)) % 3) - 1);
  }
  return snake;
}

export function unpack(reader: Reader, settings: Settings): Position {
  const area = settings.cols * settings.rows;
  const moves = reader.list(MAX_QUEUE, 3).map((way) => DIRECTIONS[way]!);
  const snake = unpackSnake(reader);
  const apple = reader.next(area);
  const position = {
    moves,
    snake,
    apple: apple ? cellAt(apple - 1, settings) : null,
    crashed: !!reader.next(1),
    steered: !!reader.next(1),
    random: reader.next(MAX_RANDOM_STATE),
  };
  const apples = eaten(position, settings);
  ensure(moves.length && isWholeSnake(snake, settings) && !apple === (snake.length === area));
  ensure(apples >= 0 && apples <= (settings.goal ?? area));
  // Only the author's own first apple may lie under the snake.
  ensure(!apples || !snake.some((cell) => isSame(cell, position.apple)));
  return position;
}
