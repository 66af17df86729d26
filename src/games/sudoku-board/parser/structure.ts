// From an object that should be a puzzle to one that is well formed. Nothing here solves.
import { Problem, range, sum } from '../../../kit/rules.js';
import { cellPhrase } from '../check-puzzle.js';
import { isSize, shapeOf, sizeOf, type Grid, type Size } from '../grid.js';
import { messages } from '../messages.js';
import type { Cage, Puzzle } from '../puzzle.js';

/** What a field holds in JSON, once nothing about it is taken on trust. */
export type Fields = Partial<Record<string, unknown>>;

const isWithin = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** Refuses the puzzle, naming this field, unless `condition` holds. */
export function ensureField(condition: unknown, field: string): asserts condition {
  if (!condition) throw new Problem([messages.puzzleField, { field }]);
}

/** One item for each cell, from a flat list, a list of equal rows, or a character for each. */
function cellsIn(value: unknown, field: string): unknown[] {
  if (typeof value === 'string') return [...value.replace(/\s/g, '')];
  ensureField(Array.isArray(value) || ArrayBuffer.isView(value), field);
  const items = [...(value as Iterable<unknown>)];
  if (items.length > 16 || !items.some((row) => Array.isArray(row) || typeof row === 'string')) {
    return items;
  }
  if (items.every((item) => typeof item === 'string' && item.length < 2)) return items;
  return items.flatMap((row) => {
    const cells = cellsIn(row, field);
    ensureField(cells.length === items.length, field);
    return cells;
  });
}

function cleanGivens(value: unknown): Grid {
  const cells = cellsIn(value, 'givens');
  const size = Math.sqrt(cells.length);
  ensureField(isSize(size), 'givens');
  return cells.map((cell) => {
    const digit = typeof cell === 'string' ? Number(cell.replace('.', '0')) : (cell ?? 0);
    ensureField(isWithin(digit, 0, size), 'givens');
    return digit;
  });
}

/** Regions with any names, numbered in the order first met. They are dropped if they are the boxes. */
function cleanRegions(value: unknown, size: Size): number[] | undefined {
  const names = cellsIn(value, 'regions');
  ensureField(names.length === size * size, 'regions');
  const inOrder = [...new Set(names)];
  const regions = names.map((name) => inOrder.indexOf(name));
  inOrder.forEach((_, region) => {
    const count = regions.filter((other) => other === region).length;
    const cell = regions.indexOf(region);
    if (count === size) return;
    throw new Problem([messages.puzzleRegion, { cell: cellPhrase(cell, size), count, size }]);
  });
  const { unitsOf } = shapeOf(size);
  const areBoxes = regions.every((region, cell) => unitsOf[cell]![2] === 2 * size + region);
  return areBoxes ? undefined : regions;
}

function cleanCages(value: unknown, size: Size): Cage[] {
  ensureField(Array.isArray(value), 'cages');
  const digits = range(size).map((i) => i + 1);
  const caged = new Set<number>();
  const cages = (value as (Fields | null)[]).map((cage): Cage => {
    const total = cage?.sum;
    const listed = cage?.cells;
    ensureField(isWithin(total, 0, Infinity) && Array.isArray(listed) && listed.length, 'cages');
    const cells = [...(listed as unknown[])].map((cell) => {
      ensureField(isWithin(cell, 0, size * size - 1), 'cages');
      if (caged.has(cell)) {
        throw new Problem([messages.puzzleCageOverlap, { cell: cellPhrase(cell, size) }]);
      }
      caged.add(cell);
      return cell;
    });
    const { length } = cells.sort((a, b) => a - b);
    const canMake = total >= sum(digits.slice(0, length)) && total <= sum(digits.slice(-length));
    // A sum of 0 says only that the digits differ.
    if (length > size || (total && !canMake)) {
      throw new Problem([
        messages.puzzleCageSum,
        { cell: cellPhrase(cells[0]!, size), sum: total },
      ]);
    }
    return { sum: total, cells };
  });
  const totals = { sum: sum(cages.map((cage) => cage.sum)), total: size * sum(digits) };
  if (
    caged.size === size * size &&
    cages.every((cage) => cage.sum) &&
    totals.sum !== totals.total
  ) {
    throw new Problem([messages.puzzleCageTotal, totals]);
  }
  return cages.sort((a, b) => a.cells[0]! - b.cells[0]!);
}

/**
 * A fresh puzzle in its one standard form: flat givens, only the rules that it has, and cages in
 * the order of their first cells. Other fields are ignored. Throws a problem that names any fault.
 */
export function cleanPuzzle(value: object): Puzzle {
  const fields = value as Fields;
  const puzzle: Puzzle = { givens: cleanGivens(fields.givens) };
  const size = sizeOf(puzzle.givens);
  const regions = fields.regions == null ? undefined : cleanRegions(fields.regions, size);
  const cages = cleanCages(fields.cages ?? [], size);
  ensureField(typeof (fields.diagonals ?? false) === 'boolean', 'diagonals');
  if (regions) puzzle.regions = regions;
  if (fields.diagonals) puzzle.diagonals = true;
  if (cages.length) puzzle.cages = cages;
  return puzzle;
}
