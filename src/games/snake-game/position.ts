// A snake on its board, and the step that every way of playing shares.
import { Random, range } from '../../kit/rules.js';
import {
  cellAt,
  cellNumber,
  isOpen,
  isSame,
  nextHead,
  type Board,
  type Cell,
  type Direction,
} from './board.js';
import type { Course } from './program/course.js';

export const MAX_QUEUE = 8;

export interface Position {
  board: Board;
  /** The number of apples that wins. */
  goal: number | null;
  /** The queue of directions, never empty. Its first entry is the next step. */
  moves: Direction[];
  snake: Cell[];
  /** Without a map there is one, until the board is full. */
  apples: Cell[];
  eaten: number;
  crashed: boolean;
  /** Whether the player has turned yet. A run that nobody steers is not worth keeping. */
  steered: boolean;
  random: number;
  /** With `program`, the player's work. The rest is then the level in hand, after its latest run. */
  course?: Course;
}

export const hasWon = ({ apples, eaten, goal }: Position): boolean =>
  !apples.length || eaten === goal;

export const hasEnded = (position: Position): boolean => position.crashed || hasWon(position);

export const hasApple = (cell: Cell, { apples }: Position): boolean =>
  apples.some((apple) => isSame(cell, apple));

/** Whether a head that moves to this cell crashes. The tail counts, though it is about to move. */
export const isDeadly = (cell: Cell, { snake, board }: Position): boolean =>
  !isOpen(cell, board) || snake.some((part) => isSame(part, cell));

/** The cell that a step this way would enter. */
export const cellAhead = ({ snake, board, moves }: Position, way = moves[0]!): Cell =>
  nextHead(snake[0]!, way, board);

/** The step onto the neck. The queue cannot tell it: an author's snake need not face east. */
export const isReversal = (way: Direction, position: Position): boolean =>
  isSame(cellAhead(position, way), position.snake[1]);

function withNewApple(position: Position): Position {
  const { snake, board } = position;
  const taken = new Set(snake.map((cell) => cellNumber(cell, board)));
  const free = range(board.cols * board.rows).filter((cell) => !taken.has(cell));
  if (!free.length) return position;
  const random = new Random(position.random);
  const apple = cellAt(random.pick(free), board);
  return { ...position, apples: [apple], random: random.state };
}

export function step(position: Position): Position {
  const head = cellAhead(position);
  if (isDeadly(head, position)) return { ...position, crashed: true };

  const moves = position.moves.length > 1 ? position.moves.slice(1) : position.moves;
  const snake = [head].concat(position.snake);
  if (!hasApple(head, position)) {
    snake.pop();
    return { ...position, moves, snake };
  }
  const apples = position.apples.filter((apple) => !isSame(apple, head));
  const grown = { ...position, moves, snake, apples, eaten: position.eaten + 1 };
  return position.board.map ? grown : withNewApple(grown);
}
