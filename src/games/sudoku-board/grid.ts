// A grid, and its shape: which cells must hold different digits.
import { range, sum } from '../../kit/rules.js';
import type { Cage, Puzzle } from './puzzle.js';

/** The cells row by row, with 0 for a blank. */
export type Grid = number[];

export const SIZES = [4, 6, 9, 12, 16] as const;
export type Size = (typeof SIZES)[number];

export interface Shape {
  size: Size;
  boxWidth: number;
  boxHeight: number;
  /** Whether it has boxes and no other rule, at size 9 or less. Only others need `lazyVariants`. */
  isBasic: boolean;
  /** Whether regions take the place of boxes. */
  isJigsaw: boolean;
  /** The cells of every row, column, box or region, then of the falling and rising diagonals. */
  units: number[][];
  /** For each cell, its row, column, box or region and any diagonals, as indexes into `units`. */
  unitsOf: number[][];
  /** For each cell, the other cells that share a unit or a cage with it. */
  peers: number[][];
  cages: Cage[];
  /** For each cell, its index into `cages`, or −1. */
  cageOf: number[];
  /** What `perShape` has worked out from it so far. */
  derived: Map<unknown, unknown>;
}

export const isSize = (size: number): size is Size => SIZES.includes(size as Size);

export const sizeOf = (grid: readonly number[]): Size => Math.sqrt(grid.length) as Size;

function buildShape(size: Size, { regions, diagonals, cages = [] }: Partial<Puzzle>): Shape {
  const boxHeight = Math.floor(Math.sqrt(size));
  const boxWidth = size / boxHeight;
  const cells = range(size * size);
  const units = range(3 * size + (diagonals ? 2 : 0)).map((): number[] => []);
  const unitsOf = cells.map((cell) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const box = regions?.[cell] ?? row - (row % boxHeight) + Math.floor(column / boxWidth);
    const own = [row, size + column, 2 * size + box];
    if (diagonals && row === column) own.push(3 * size);
    if (diagonals && row + column === size - 1) own.push(3 * size + 1);
    for (const unit of own) units[unit]!.push(cell);
    return own;
  });
  const cageOf = cells.map(() => -1);
  cages.forEach((cage, index) => cage.cells.forEach((cell) => (cageOf[cell] = index)));
  // The generator builds a shape for each layout that it tries, and sets would slow it down.
  const lastSeenFrom = cells.map(() => -1);
  const peers = unitsOf.map((own, cell) => {
    const seen: number[] = [];
    lastSeenFrom[cell] = cell;
    for (const group of [...own.map((unit) => units[unit]!), cages[cageOf[cell]!]?.cells ?? []]) {
      for (const other of group) {
        if (lastSeenFrom[other] !== cell) seen.push(other);
        lastSeenFrom[other] = cell;
      }
    }
    return seen;
  });
  const isJigsaw = !!regions;
  const isBasic = size <= 9 && !isJigsaw && !diagonals && !cages.length;
  return {
    size,
    boxWidth,
    boxHeight,
    isBasic,
    isJigsaw,
    units,
    unitsOf,
    peers,
    cages,
    cageOf,
    derived: new Map(),
  };
}

const classicShapes: Partial<Record<Size, Shape>> = {};
const variantShapes = new WeakMap<Puzzle, Shape>();

/**
 * The shape of a classic grid of this size, or of a puzzle whose regions and cages are well formed.
 * It is built once for each puzzle object, whose rules must not change afterwards.
 */
export function shapeOf(of: Size | Puzzle): Shape {
  if (typeof of === 'number') return (classicShapes[of] ??= buildShape(of, {}));
  if (!of.regions && !of.diagonals && !of.cages) return shapeOf(sizeOf(of.givens));
  if (!variantShapes.has(of)) variantShapes.set(of, buildShape(sizeOf(of.givens), of));
  return variantShapes.get(of)!;
}

/** Remembers what is worked out from a shape for as long as the shape lives. */
export function perShape<Value extends object>(
  build: (shape: Shape) => Value,
): (shape: Shape) => Value {
  return (shape) => {
    let value = shape.derived.get(build) as Value | undefined;
    if (!value) shape.derived.set(build, (value = build(shape)));
    return value;
  };
}

/** Whether a cage's digits miss its sum, or leave nothing for its blanks. */
export function breaksSum(grid: readonly number[], cage: Cage): boolean {
  if (!cage.sum) return false;
  const digits = cage.cells.map((cell) => grid[cell]!);
  return digits.includes(0) ? sum(digits) >= cage.sum : sum(digits) !== cage.sum;
}

/** The cells whose digit is repeated in a unit or cage, or breaks a sum, in ascending order. */
export function conflicts(grid: readonly number[], shape = shapeOf(sizeOf(grid))): number[] {
  const { peers, cages, cageOf } = shape;
  const broken = cages.map((cage) => breaksSum(grid, cage));
  return range(grid.length).filter(
    (cell) =>
      grid[cell] &&
      (broken[cageOf[cell]!] || peers[cell]!.some((peer) => grid[peer] === grid[cell])),
  );
}
