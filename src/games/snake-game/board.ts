import { wrap } from '../../kit/rules.js';

export const MAX_SIDE = 64;

/** Clockwise, so that a quarter turn is one place along. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** (0, 0) is the top left. */
export interface Cell {
  x: number;
  y: number;
}

export interface Board {
  cols: number;
  rows: number;
  /** What its edges are. */
  walls: 'wrap' | 'solid';
  /** The author's drawing of it, with `/` between rows of equal length. */
  map?: string | null;
}

export const STEPS: Record<Direction, Cell> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const turned = (direction: Direction, quarters: number): Direction =>
  DIRECTIONS[wrap(DIRECTIONS.indexOf(direction) + quarters, 4)]!;

export const opposite = (direction: Direction): Direction => turned(direction, 2);

export const isSame = (a: Cell, b: Cell | null | undefined): boolean => a.x === b?.x && a.y === b.y;

export const isOn = ({ x, y }: Cell, { cols, rows }: Board): boolean =>
  x >= 0 && y >= 0 && x < cols && y < rows;

/** Whether a cell is on the board, and is no wall. */
export const isOpen = (cell: Cell, board: Board): boolean =>
  isOn(cell, board) && board.map?.[cell.y * (board.cols + 1) + cell.x] !== '#';

/** The cell one step on, which is off the board if that step hits a solid wall. */
export function nextHead(head: Cell, direction: Direction, board: Board): Cell {
  const x = head.x + STEPS[direction].x;
  const y = head.y + STEPS[direction].y;
  return board.walls === 'solid' ? { x, y } : { x: wrap(x, board.cols), y: wrap(y, board.rows) };
}

/** The direction from a cell to its neighbour, if it is one. The way that does not wrap wins. */
export function directionTo(from: Cell, to: Cell, board: Board): Direction | undefined {
  return (
    DIRECTIONS.find((way) => from.x + STEPS[way].x === to.x && from.y + STEPS[way].y === to.y) ??
    DIRECTIONS.find((way) => isSame(nextHead(from, way, board), to))
  );
}

export const cellNumber = ({ x, y }: Cell, { cols }: Board): number => y * cols + x;

export const cellAt = (number: number, { cols }: Board): Cell => ({
  x: number % cols,
  y: Math.floor(number / cols),
});

/** Whether these cells are all open, all different, and each next to the one before. */
export const isWholeSnake = (snake: readonly Cell[], board: Board): boolean =>
  snake.every(
    (cell, i) => isOpen(cell, board) && (!i || directionTo(snake[i - 1]!, cell, board)),
  ) && new Set(snake.map((cell) => cellNumber(cell, board))).size === snake.length;
