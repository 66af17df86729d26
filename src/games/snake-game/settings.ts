import { range } from '../../core/lists.js';
import {
  aid,
  badValue,
  choice,
  flag,
  number,
  numbersIn,
  seed,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import { isOn, isWholeSnake, type Cell } from './board.js';
import { MAX_SIDE, packSnake, unpackSnake } from './packing.js';
import { messages } from './messages.js';

function readCells(text: string): Cell[] | undefined {
  const numbers = numbersIn(text, 0, MAX_SIDE - 1) ?? [];
  if (!numbers.length || numbers.length % 2) return undefined;
  return range(numbers.length / 2).map((i) => ({ x: numbers[2 * i]!, y: numbers[2 * i + 1]! }));
}

const anyBoard = { board: 'cols × rows' };

const snake: Setting<Cell[]> = {
  kind: 'text',
  fallback: [{ x: 2, y: 2 }],
  allowed: [messages.allowedSnake, anyBoard],
  read: readCells,
  pack: packSnake,
  unpack: unpackSnake,
};

const apple: Setting<Cell> = {
  kind: 'text',
  fallback: { x: 16, y: 2 },
  allowed: [messages.allowedCell, anyBoard],
  read(text) {
    const cells = readCells(text);
    return cells?.length === 1 ? cells[0] : undefined;
  },
};

export const settings = {
  cols: number(2, MAX_SIDE, 20),
  rows: number(2, MAX_SIDE, 14),
  speed: number(30, 2000, 100),
  snake,
  apple,
  rules: choice(['classic', 'arcade']),
  walls: choice(['wrap', 'solid']),
  goal: number(1, MAX_SIDE * MAX_SIDE - 1, null),
  autostart: aid(flag()),
  stepwise: flag(),
  seed,
};

export type Settings = SettingsOf<typeof settings>;

export function settle(asked: Settings): Settings {
  const { cols, rows, goal } = asked;
  const settled = { ...asked };
  // A default that is off a small board moves onto it, with the apple ahead of the snake.
  const y = Math.min(2, rows - 1);
  if (asked.snake === snake.fallback) settled.snake = [{ x: cols > 2 ? 2 : 0, y }];
  if (asked.apple === apple.fallback)
    settled.apple = { x: cols === 3 ? 1 : Math.min(16, cols - 1), y };

  const board = `cols="${cols}" × rows="${rows}"`;
  if (!isWholeSnake(settled.snake, settled) || settled.snake.length === cols * rows) {
    throw badValue('snake', settled.snake, [messages.allowedSnake, { board }]);
  }
  if (!isOn(settled.apple, settled)) {
    throw badValue('apple', settled.apple, [messages.allowedCell, { board }]);
  }
  const max = cols * rows - settled.snake.length;
  if (goal && goal > max) {
    const range = [messages.allowedRange, { min: 1, max }] as const;
    throw badValue('goal', goal, [messages.allowedGoal, { range, board }]);
  }
  return settled;
}
