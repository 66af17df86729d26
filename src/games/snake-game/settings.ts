import { range } from '../../core/lists.js';
import {
  aid,
  badValue,
  choice,
  flag,
  number,
  numbersIn,
  seed,
  type Guide,
  type Setting,
  type SettingsOf,
} from '../../core/settings.js';
import { problems } from '../../core/problems.js';
import type { Catalog } from '../../core/text.js';
import { isOn, isWholeSnake, type Cell } from './board.js';
import { MAX_SIDE, packSnake, unpackSnake } from './packing.js';

export const settingProblems = {
  allowedCell: {
    en: 'one cell x,y, counted from 0 within {board}',
    fa: 'یک خانه x,y با شمارش از ۰ در {board}',
    fr: 'une case x,y, comptée depuis 0 dans {board}',
  },
  allowedSnake: {
    en: 'different cells x,y in one piece, counted from 0 within {board}, leaving one free',
    fa: 'خانه‌های متفاوت و پیوستهٔ x,y با شمارش از ۰ در {board}، با دست‌کم یک خانهٔ خالی',
    fr: 'des cases x,y distinctes et contiguës, comptées depuis 0 dans {board}, en laissant une libre',
  },
  allowedGoal: {
    en: '{range}: no more apples fit within {board}',
    fa: '{range}: سیب بیشتری در {board} جا نمی‌شود',
    fr: '{range} : pas plus de pommes dans {board}',
  },
} satisfies Catalog;

function readCells(text: string): Cell[] | undefined {
  const numbers = numbersIn(text, 0, MAX_SIDE - 1) ?? [];
  if (!numbers.length || numbers.length % 2) return undefined;
  return range(numbers.length / 2).map((i) => ({ x: numbers[2 * i]!, y: numbers[2 * i + 1]! }));
}

const anyBoard = { board: 'cols × rows' };

const snake: Setting<Cell[]> = {
  kind: 'text',
  fallback: [{ x: 2, y: 2 }],
  allowed: [settingProblems.allowedSnake, anyBoard],
  read: readCells,
  pack: packSnake,
  unpack: unpackSnake,
};

const apple: Setting<Cell> = {
  kind: 'text',
  fallback: { x: 16, y: 2 },
  allowed: [settingProblems.allowedCell, anyBoard],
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
    throw badValue('snake', settled.snake, [settingProblems.allowedSnake, { board }]);
  }
  if (!isOn(settled.apple, settled)) {
    throw badValue('apple', settled.apple, [settingProblems.allowedCell, { board }]);
  }
  const max = cols * rows - settled.snake.length;
  if (goal && goal > max) {
    const range = [problems.allowedRange, { min: 1, max }] as const;
    throw badValue('goal', goal, [settingProblems.allowedGoal, { range, board }]);
  }
  return settled;
}

export const guide: Guide<Settings> = {
  cols: { label: 'Columns', help: 'The width of the board.' },
  rows: { label: 'Rows', help: 'The height of the board.' },
  speed: {
    label: 'Time for each step',
    help: 'In thousandths of a second: a higher number is slower.',
  },
  snake: {
    label: 'Starting snake',
    help: 'Its cells as x,y, head first, counted from 0 at the top left. It sets off east.',
    example: '4,0 3,0 2,0',
  },
  apple: { label: 'First apple', help: 'Its cell as x,y.', example: '16,2' },
  rules: {
    label: 'Rules',
    help: 'Classic begins again at once after a crash. Arcade stops there, speeds up with each apple and allows quick U-turns.',
    options: { classic: 'Classic', arcade: 'Arcade' },
  },
  walls: {
    label: 'Edges',
    help: 'Whether the snake comes back on the other side or crashes.',
    options: { wrap: 'Wrap round', solid: 'Solid walls' },
  },
  goal: { label: 'Apples to win', help: 'Without a goal the game has no score to grade.' },
  autostart: {
    label: 'Start by itself',
    help: 'Starts once it is on screen, unless the reader prefers reduced motion.',
  },
  stepwise: {
    label: 'Step by step',
    help: 'No clock: each key moves one step, and the game says where the apple and the dangers are. If not set, players may switch to it, except in a SCORM package.',
  },
};
