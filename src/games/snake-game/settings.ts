import {
  aid,
  badValue,
  choice,
  encode,
  flag,
  number,
  numbersIn,
  range,
  seed,
  sum,
  type Setting,
  type SettingsOf,
} from '../../kit/rules.js';
import { isOn, isWholeSnake, MAX_SIDE, type Cell } from './board.js';
import { MAX_MAPS, readMaps } from './maps.js';
import { messages } from './messages.js';
import { growthFor, packMap, packMaps, packSnake, unpackMaps, unpackSnake } from './packing.js';
import { LEVELS } from './program/levels.js';
import { MAX_PACKED_LENGTH, MAX_TILES } from './program/tiles.js';

/** What a record's 4,096 characters leave for maps and the player's work, beside the longest seed. */
const ROOM_FOR_MAPS = 3200;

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

const map: Setting<string | null> = {
  kind: 'text',
  fallback: null,
  // The largest set takes 99,839, and more with Windows's line ends or an indent.
  maxLength: 120_000,
  read: readMaps,
  pack: (maps) => packMaps(maps!),
  unpack: unpackMaps,
};

const levels: Setting<number[] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedLevels, { max: LEVELS.length }],
  read(text) {
    const numbers = numbersIn(text, 1, LEVELS.length);
    return numbers?.length && new Set(numbers).size === numbers.length ? numbers : undefined;
  },
};

const tiles: Setting<number[] | null> = {
  kind: 'text',
  fallback: null,
  allowed: [messages.allowedPars, { max: MAX_TILES }],
  read(text) {
    const pars = numbersIn(text, 0, MAX_TILES);
    return pars?.length && pars.length <= MAX_MAPS ? pars : undefined;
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
  map,
  program: flag(),
  levels,
  tiles,
  seed,
};

export type Settings = SettingsOf<typeof settings>;

/** Throws if the snake, the apple or the goal does not fit the board. */
function checkStart(settings: Settings): void {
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

/** Throws if the maps do not suit the way of playing, or could outgrow a record. */
function checkMaps(text: string, { program, tiles: pars }: Settings): void {
  const maps = text.split('|');
  if (!program && maps.length > 1)
    throw badValue('map', text, [messages.allowedOneMap, { count: maps.length }]);
  if (program && pars && pars.length !== maps.length) throw badValue('tiles', pars, tiles.allowed!);

  const workOn = (map: string) => (program ? MAX_PACKED_LENGTH : growthFor(map.split('o').length));
  const needs = maps.map((map) => encode(packMap(map)).length + workOn(map));
  const first = needs.findIndex((_, i) => sum(needs.slice(0, i + 1)) > ROOM_FOR_MAPS);
  if (first < 0) return;
  const excess = { map: first + 1, count: sum(needs) - ROOM_FOR_MAPS };
  throw badValue('map', text, [messages.allowedMapRoom, excess]);
}

export function settle(asked: Settings): Settings {
  const { cols, rows, goal } = asked;
  if (asked.map) checkMaps(asked.map, asked);
  // A map has its own snake, and the one that it overrules must take no room in a record.
  if (asked.map || asked.program) return { ...asked, snake: snake.fallback };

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
