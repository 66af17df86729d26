import { range } from '../../core/lists.js';

/** The cells row by row, with 0 for a blank. */
export type Grid = number[];

export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

export interface Shape {
  size: Size;
  boxWidth: number;
  boxHeight: number;
  /** The cells of every row, then of every column, then of every box. */
  units: number[][];
  /** For each cell, its row, column and box, as indexes into `units`. */
  unitsOf: number[][];
  /** The same three units as a set, one bit for each index. */
  unitSets: number[];
  /** For each cell, the other cells that share a unit with it. */
  peers: number[][];
}

function buildShape(size: Size): Shape {
  const boxWidth = size === 4 ? 2 : 3;
  const boxHeight = size / boxWidth;
  const cells = range(size * size);
  const unitsOf = cells.map((cell) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const box = row - (row % boxHeight) + Math.floor(column / boxWidth);
    return [row, size + column, 2 * size + box];
  });
  const units = range(3 * size).map((unit) =>
    cells.filter((cell) => unitsOf[cell]!.includes(unit)),
  );
  const peers = unitsOf.map((own, cell) =>
    [...new Set(own.flatMap((unit) => units[unit]!))].filter((other) => other !== cell),
  );
  const unitSets = unitsOf.map((own) => own.reduce((set, unit) => set | (1 << unit), 0));
  return { size, boxWidth, boxHeight, units, unitsOf, unitSets, peers };
}

const shapes: Partial<Record<Size, Shape>> = {};

export const shapeOf = (size: Size): Shape => (shapes[size] ??= buildShape(size));

export const isSize = (size: number): size is Size => SIZES.includes(size as Size);

export const sizeOf = (grid: readonly number[]): Size => Math.sqrt(grid.length) as Size;

/** The cells whose digit is repeated in their row, column or box, in ascending order. */
export function conflicts(grid: readonly number[]): number[] {
  const { peers } = shapeOf(sizeOf(grid));
  return range(grid.length).filter(
    (cell) => grid[cell] && peers[cell]!.some((peer) => grid[peer] === grid[cell]),
  );
}
