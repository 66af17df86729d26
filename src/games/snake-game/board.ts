import { wrap } from '../../kit/rules.js';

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
  walls: 'wrap' | 'solid';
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
