import { range } from '../../../core/lists.js';
import { members } from '../bits.js';
import { shapeOf, sizeOf, type Grid, type Shape } from '../grid.js';
import type { Candidate, Deduction } from './step.js';

/** A position with its candidates, as a player with perfect notes would have it. */
export class Board {
  readonly shape: Shape;
  readonly grid: Grid;
  /** 1 to the size. */
  readonly digits: number[];
  /** For each cell, the set of digits that it may hold; empty once it is filled. */
  readonly notes: number[];
  /** For each unit and digit, the set of places within the unit where the digit may go. */
  readonly places: number[][];

  constructor(grid: readonly number[]) {
    const { size, units, peers } = (this.shape = shapeOf(sizeOf(grid)));
    this.grid = [...grid];
    this.digits = range(size).map((i) => i + 1);
    this.notes = grid.map((value, cell) =>
      value ? 0 : peers[cell]!.reduce((open, peer) => open & ~(1 << grid[peer]!), (2 << size) - 2),
    );
    this.places = units.map((cells) =>
      [0, ...this.digits].map((digit) =>
        cells.reduce((open, cell, i) => open | (((this.notes[cell]! >> digit) & 1) << i), 0),
      ),
    );
  }

  has(cell: number, digit: number): boolean {
    return (this.notes[cell]! & (1 << digit)) !== 0;
  }

  /** The cells at a set of places within a unit. */
  cellsAt(unit: number, places: number): number[] {
    return members(places).map((place) => this.shape.units[unit]![place]!);
  }

  /** The cells of a unit where a digit may go. */
  cellsFor(unit: number, digit: number): number[] {
    return this.cellsAt(unit, this.places[unit]![digit]!);
  }

  /** The candidates in these cells, out of a set of digits or out of all. */
  candidatesIn(cells: readonly number[], digits = ~0): Candidate[] {
    const candidates = [];
    for (const cell of cells) {
      for (const value of members(this.notes[cell]! & digits)) candidates.push({ cell, value });
    }
    return candidates;
  }

  isIn(unit: number, cell: number): boolean {
    return this.shape.unitsOf[cell]!.includes(unit);
  }

  /** The units that hold all these cells. */
  unitsAround(cells: readonly number[]): number[] {
    return this.shape.unitsOf[cells[0]!]!.filter((unit) =>
      cells.every((cell) => this.isIn(unit, cell)),
    );
  }

  /** Whether two different cells share a unit. */
  sees(cell: number, other: number): boolean {
    const { unitsOf } = this.shape;
    return cell !== other && unitsOf[cell]!.some((unit, kind) => unit === unitsOf[other]![kind]);
  }

  /** The candidates that go if one of these cells is sure to hold the digit. */
  seenByAll(cells: readonly number[], value: number): Candidate[] {
    return this.shape.peers[cells[0]!]!.filter(
      (peer) => this.has(peer, value) && cells.every((cell) => this.sees(cell, peer)),
    ).map((cell) => ({ cell, value }));
  }

  apply({ placements = [], eliminations = [] }: Deduction): void {
    for (const { cell, value } of eliminations) this.remove(cell, value);
    for (const { cell, value } of placements) {
      this.grid[cell] = value;
      for (const digit of members(this.notes[cell]!)) this.remove(cell, digit);
      for (const peer of this.shape.peers[cell]!) this.remove(peer, value);
    }
  }

  private remove(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    this.notes[cell]! ^= 1 << digit;
    for (const unit of this.shape.unitsOf[cell]!) {
      this.places[unit]![digit]! ^= 1 << this.shape.units[unit]!.indexOf(cell);
    }
  }
}
