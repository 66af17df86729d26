import { aid, choice, flag, number, seed, type Setting, type SettingsOf } from '../../kit/rules.js';
import type { Cell } from './board.js';
import { messages } from './messages.js';
import { MAX_SIDE, packSnake } from './packing.js';
import { checkStart, readCells, unpackSnake } from './reading.js';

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

  const isAuthors = asked.snake !== snake.fallback || asked.apple !== apple.fallback;
  if (isAuthors || goal) checkStart(settled);
  return settled;
}
