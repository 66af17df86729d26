// Snakes, maps and positions as the numbers of a record, where one below 31 takes one character.
import { counted, ensure, MAX_RANDOM_STATE, range, sum, type Reader } from '../../kit/rules.js';
import {
  cellAt,
  cellNumber,
  DIRECTIONS,
  directionTo,
  isWholeSnake,
  MAX_SIDE,
  nextHead,
  turned,
  type Board,
  type Cell,
} from './board.js';
import { ANY_HEAD, cellsWith, HEADS, MAX_MAPS } from './maps.js';
import { hasApple, MAX_QUEUE, type Position } from './position.js';

/** Digits in a small base, as many to a number as keep it to one character. */
function digitPacker(base: number, perNumber: number) {
  const sizeOf = (count: number) => Math.ceil(count / perNumber);
  const digitsOf = (number: number) =>
    range(perNumber).map((place) => Math.floor(number / base ** place) % base);
  const numberOf = (digits: readonly number[]) =>
    sum(digits.map((digit, place) => digit * base ** place));
  return {
    sizeOf,
    digitsOf,
    numberOf,
    pack: (digits: readonly number[]) =>
      range(sizeOf(digits.length)).map((i) =>
        numberOf(digits.slice(i * perNumber, (i + 1) * perNumber)),
      ),
    unpack: (reader: Reader, count: number) =>
      reader.many(sizeOf(count), base ** perNumber - 1).flatMap(digitsOf),
  };
}

const threes = digitPacker(3, 3);
const bits = digitPacker(2, 4);

/** The smallest wrapping board that holds these cells. A body that wraps touches the far edge. */
const boardAround = (snake: readonly Cell[]): Board => ({
  cols: Math.max(...snake.map(({ x }) => x)) + 1,
  rows: Math.max(...snake.map(({ y }) => y)) + 1,
  walls: 'wrap',
});

/**
 * A snake of 4,096 cells must fit in a record twice: as the setting and as the position. So it is
 * stored as its head and its bends, of which there are three: left, straight on and right.
 */
export function packSnake(snake: readonly Cell[]): number[] {
  const board = boardAround(snake);
  const ways = snake
    .slice(1)
    .map((cell, i) => DIRECTIONS.indexOf(directionTo(snake[i]!, cell, board)!));
  const bends = threes.pack(ways.slice(1).map((way, i) => (way - ways[i]! + 5) % 4));
  return [board.cols, board.rows, snake[0]!.x, snake[0]!.y, snake.length, ways[0] ?? 0, ...bends];
}

export function unpackSnake(reader: Reader): Cell[] {
  const [cols, rows, x, y] = reader.many(4, MAX_SIDE) as [number, number, number, number];
  const length = reader.next(cols * rows);
  ensure(length);
  let way = DIRECTIONS[reader.next(3)]!;
  const bends = threes.unpack(reader, Math.max(0, length - 2));
  const snake = [{ x, y }];
  for (const i of range(length - 1)) {
    snake.push(nextHead(snake[i]!, way, { cols, rows, walls: 'wrap' }));
    way = turned(way, (bends[i] ?? 1) - 1);
  }
  return snake;
}

const MARKS = '.#o';
/** Numbers below this are three cells. This one and the next two are a mark, and a count follows. */
const FIRST_STRETCH = 27;
const STRETCH_OR_THREE = /(.)\1{8,}|.{1,3}/g;

export function packMap(map: string): number[] {
  const rows = map.split('/');
  const cells = rows.join('');
  const head = ANY_HEAD.exec(cells)!;
  const pieces = cells.replace(ANY_HEAD, '.').match(STRETCH_OR_THREE)!;
  const numbers = pieces.flatMap((piece) =>
    piece.length > 3
      ? [FIRST_STRETCH + MARKS.indexOf(piece[0]!), piece.length]
      : threes.numberOf([...piece].map((mark) => MARKS.indexOf(mark))),
  );
  return [rows[0]!.length, rows.length, head.index, HEADS.indexOf(head[0]), ...numbers];
}

function unpackMap(reader: Reader): string {
  const [cols, rows] = reader.many(2, MAX_SIDE) as [number, number];
  const headAt = reader.next(cols * rows - 1);
  const head = HEADS[reader.next(3)]!;
  const cells: string[] = [];
  while (cells.length < cols * rows) {
    const number = reader.next(FIRST_STRETCH + 2);
    if (number < FIRST_STRETCH) cells.push(...threes.digitsOf(number).map((mark) => MARKS[mark]!));
    else cells.push(...MARKS[number - FIRST_STRETCH]!.repeat(reader.next(cols * rows)));
  }
  cells[headAt] = head;
  return range(rows)
    .map((y) => cells.slice(y * cols, (y + 1) * cols).join(''))
    .join('/');
}

export function packMaps(text: string): number[] {
  const maps = text.split('|');
  return [maps.length, ...maps.flatMap(packMap)];
}

export const unpackMaps = (reader: Reader): string =>
  range(reader.next(MAX_MAPS))
    .map(() => unpackMap(reader))
    .join('|');

/** For each of a map's apples, whether it is still there. Without a map, the one apple's cell + 1. */
function packApples({ board, apples }: Position): number[] {
  const left = new Set(apples.map((apple) => cellNumber(apple, board)));
  if (!board.map) return [apples[0] ? cellNumber(apples[0], board) + 1 : 0];
  return bits.pack(cellsWith('o', board).map((apple) => +left.has(cellNumber(apple, board))));
}

function unpackApples(reader: Reader, { board, apples }: Position): Cell[] {
  if (board.map) {
    const isLeft = bits.unpack(reader, apples.length);
    return apples.filter((_, i) => isLeft[i]);
  }
  const number = reader.next(board.cols * board.rows);
  return number ? [cellAt(number - 1, board)] : [];
}

/** The most characters that a steered game on a map grows by, as it eats so many apples. */
export const growthFor = (apples: number): number => threes.sizeOf(apples) + bits.sizeOf(apples);

export const packPosition = (position: Position): number[] => [
  ...counted(position.moves.map((direction) => DIRECTIONS.indexOf(direction))),
  ...packSnake(position.snake),
  ...packApples(position),
  +position.crashed,
  +position.steered,
  position.random,
];

/** Reads a position, and refuses one that could not have come from `start`. */
export function unpackPosition(reader: Reader, start: Position): Position {
  const { board, goal } = start;
  const area = board.cols * board.rows;
  const moves = reader.list(MAX_QUEUE, 3).map((way) => DIRECTIONS[way]!);
  const snake = unpackSnake(reader);
  const apples = unpackApples(reader, start);
  const eaten = snake.length - start.snake.length;
  const position = {
    ...start,
    moves,
    snake,
    apples,
    eaten,
    crashed: !!reader.next(1),
    steered: !!reader.next(1),
    random: reader.next(MAX_RANDOM_STATE),
  };
  ensure(moves.length && isWholeSnake(snake, board) && eaten >= 0 && eaten <= (goal ?? area));
  ensure(apples.length === (board.map ? goal! - eaten : +(snake.length < area)));
  // Only the author's own first apple may lie under the snake.
  ensure(!eaten || !snake.some((cell) => hasApple(cell, position)));
  return position;
}
