import { counted, Random, range, type Game, type Result } from '../../kit/rules.js';
import {
  cellAt,
  cellNumber,
  DIRECTIONS,
  isOn,
  isSame,
  nextHead,
  opposite,
  type Cell,
  type Direction,
} from './board.js';
import { packSnake } from './packing.js';
import { eaten, MAX_QUEUE, type Position } from './position.js';
import { unpack } from './reading.js';
import { settings, settle, type Settings } from './settings.js';

/** Under arcade rules each apple takes 2% off the time a step takes, down to half of it. */
const ARCADE_GAIN = 0.02;
const ARCADE_FASTEST = 0.5;

export type Move = { type: 'turn'; direction: Direction } | { type: 'step' };

export interface SnakeGameTypes {
  tag: 'snake-game';
  settings: Settings;
  position: Position;
  move: Move;
  state: Omit<Position, 'random'> & { cols: number; rows: number; speed: number; eaten: number };
  result: Result & { eaten: number };
  events: { 'apple-eat': { eaten: number } };
}

export const hasWon = (position: Position, settings: Settings): boolean =>
  !position.apple || eaten(position, settings) === settings.goal;

/** Milliseconds a step. */
export function pace(position: Position, settings: Settings): number {
  const gain = settings.rules === 'arcade' ? ARCADE_GAIN * eaten(position, settings) : 0;
  return Math.round(settings.speed * Math.max(1 - gain, ARCADE_FASTEST));
}

/** Whether a head that moves to this cell crashes. The tail counts, though it is about to move. */
export const isDeadly = (cell: Cell, { snake }: Position, settings: Settings): boolean =>
  !isOn(cell, settings) || snake.some((part) => isSame(part, cell));

/** The step onto the neck. The queue cannot tell it: an author's snake need not face east. */
export const isReversal = (way: Direction, { snake }: Position, settings: Settings): boolean =>
  snake.length > 1 && isSame(nextHead(snake[0]!, way, settings), snake[1]);

function freeCell(snake: readonly Cell[], settings: Settings, random: Random): Cell | null {
  const taken = new Set(snake.map((cell) => cellNumber(cell, settings)));
  const free = range(settings.cols * settings.rows).filter((cell) => !taken.has(cell));
  return free.length ? cellAt(random.pick(free), settings) : null;
}

function step(position: Position, settings: Settings): Position {
  const head = nextHead(position.snake[0]!, position.moves[0]!, settings);
  if (isDeadly(head, position, settings)) return { ...position, crashed: true };

  const moves = position.moves.length > 1 ? position.moves.slice(1) : position.moves;
  const snake = [head].concat(position.snake);
  if (!isSame(head, position.apple)) {
    snake.pop();
    return { ...position, moves, snake };
  }
  const random = new Random(position.random);
  const apple = freeCell(snake, settings, random);
  return { ...position, moves, snake, apple, random: random.state };
}

function turn(position: Position, direction: Direction, settings: Settings): Position | undefined {
  const { moves } = position;
  if (settings.stepwise) {
    return isReversal(direction, position, settings)
      ? undefined
      : step({ ...position, moves: [direction], steered: true }, settings);
  }
  const last = moves.at(-1)!;
  const dropped =
    settings.rules === 'arcade'
      ? direction === last || direction === opposite(last)
      : direction === opposite(moves[0]!);
  if (dropped || moves.length === MAX_QUEUE) return undefined;
  return { ...position, moves: [...moves, direction], steered: true };
}

export const snakeGame: Game<SnakeGameTypes> = {
  tag: 'snake-game',
  settings,
  settle,
  moves: [
    { type: 'step' },
    ...DIRECTIONS.map((direction) => ({ type: 'turn', direction }) as const),
  ],

  deal: ({ snake, apple }, random) => ({
    moves: ['east'],
    snake,
    apple,
    crashed: false,
    steered: false,
    random: random.state,
  }),

  play: (position, move, settings) =>
    move.type === 'step' ? step(position, settings) : turn(position, move.direction, settings),

  isOver: (position, settings) => position.crashed || hasWon(position, settings),

  result: (position, settings) => ({
    success: hasWon(position, settings),
    score: settings.goal && eaten(position, settings) / settings.goal,
    eaten: eaten(position, settings),
  }),

  state: (position, settings) => ({
    cols: settings.cols,
    rows: settings.rows,
    speed: pace(position, settings),
    moves: position.moves,
    snake: position.snake,
    apple: position.apple,
    eaten: eaten(position, settings),
    crashed: position.crashed,
    steered: position.steered,
  }),

  events: ['apple-eat'],

  // With the apple straight ahead, starting the snake is all that a win takes.
  isPlayed: (position, settings) =>
    position.steered || (hasWon(position, settings) && !settings.autostart),
  tally: ({ eaten }) => eaten,
  hasWorkToLose: () => false,
  isScored: ({ goal }) => goal !== null,
  // With no goal, only a full board is a success, which is too much to ask of homework.
  isComplete: ({ success, score, eaten }) => success || (score === null && eaten > 0),

  pack: ({ moves, snake, apple, crashed, steered, random }, settings) => [
    ...counted(moves.map((direction) => DIRECTIONS.indexOf(direction))),
    ...packSnake(snake),
    apple ? cellNumber(apple, settings) + 1 : 0,
    +crashed,
    +steered,
    random,
  ],

  unpack,
};
