import { range } from '../../../kit/rules.js';
import { isSingle, lowest } from '../bits.js';
import { perShape, shapeOf, sizeOf, type Grid, type Shape } from '../grid.js';
import type { Candidate, Step } from './step.js';

/** For each unit, the others that share several cells with it, and the set of those places. */
export const crossingsOf = perShape(({ units, unitsOf }) =>
  units.map((cells, unit) => {
    const sharedWith = units.map(() => 0);
    cells.forEach((cell, place) => {
      for (const other of unitsOf[cell]!) sharedWith[other]! |= 1 << place;
    });
    const crossings: { other: number; shared: number }[] = [];
    sharedWith.forEach((shared, other) => {
      if (other !== unit && shared && !isSingle(shared)) crossings.push({ other, shared });
    });
    return crossings;
  }),
);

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
  /** For each unit, how many of its cells are blank. */
  readonly blanks: number[];
  /** For each digit, how many more of it the grid needs. */
  readonly missing: number[];
  /** For each digit, what searches have found since it last lost a candidate. */
  private readonly memory: (Map<unknown, unknown[]> | null)[];
  private crossings: ReturnType<typeof crossingsOf> | undefined;

  constructor(grid: readonly number[], shape = shapeOf(sizeOf(grid))) {
    const { size, units, peers } = (this.shape = shape);
    this.grid = [...grid];
    this.digits = range(size).map((i) => i + 1);
    this.blanks = units.map((cells) => cells.reduce((count, cell) => count + +!grid[cell], 0));
    this.missing = new Array<number>(size + 1).fill(size);
    for (const value of grid) this.missing[value]!--;
    this.memory = new Array<null>(size + 1).fill(null);
    this.notes = grid.map((value, cell) =>
      value ? 0 : peers[cell]!.reduce((open, peer) => open & ~(1 << grid[peer]!), (2 << size) - 2),
    );
    this.places = units.map((cells) => {
      const places = new Array<number>(size + 1).fill(0);
      cells.forEach((cell, place) => {
        for (let left = this.notes[cell]!; left; left &= left - 1)
          places[lowest(left)]! |= 1 << place;
      });
      return places;
    });
  }

  /** Much quicker than working the candidates out again. */
  copy(): Board {
    return Object.assign(Object.create(Board.prototype) as Board, this, {
      grid: [...this.grid],
      notes: [...this.notes],
      places: this.places.map((places) => [...places]),
      blanks: [...this.blanks],
      missing: [...this.missing],
      memory: this.memory.map(() => null),
    });
  }

  has(cell: number, digit: number): boolean {
    return (this.notes[cell]! & (1 << digit)) !== 0;
  }

  /** The cells at a set of places within a unit. */
  cellsAt(unit: number, places: number): number[] {
    const cells = [];
    for (; places; places &= places - 1) cells.push(this.shape.units[unit]![lowest(places)]!);
    return cells;
  }

  /** The cells of a unit where a digit may go. */
  cellsFor(unit: number, digit: number): number[] {
    return this.cellsAt(unit, this.places[unit]![digit]!);
  }

  /** The candidates in these cells, out of a set of digits or out of all. */
  candidatesIn(cells: readonly number[], digits = ~0): Candidate[] {
    const candidates = [];
    for (const cell of cells) {
      for (let left = this.notes[cell]! & digits; left; left &= left - 1) {
        candidates.push({ cell, value: lowest(left) });
      }
    }
    return candidates;
  }

  isIn(unit: number, cell: number): boolean {
    return this.shape.unitsOf[cell]!.includes(unit);
  }

  /** The other unit, if any, that holds all the cells at two or more places within a unit. */
  crossingAt(unit: number, places: number): number | undefined {
    for (const { other, shared } of (this.crossings ??= crossingsOf(this.shape))[unit]!) {
      if (!(places & ~shared)) return other;
    }
    return undefined;
  }

  /** The candidates that go if one of these cells is sure to hold the digit. */
  seenByAll(cells: readonly number[], value: number): Candidate[] {
    const { peers } = this.shape;
    const seen = [];
    for (const peer of peers[cells[0]!]!) {
      if (this.has(peer, value) && cells.every((cell) => peers[cell]!.includes(peer)))
        seen.push({ cell: peer, value });
    }
    return seen;
  }

  /** Runs a search that looks at one digit only, unless that digit is as it was last time. */
  recall<Found>(digit: number, search: (board: Board, digit: number) => Found[]): Found[] {
    const memory = (this.memory[digit] ??= new Map());
    if (!memory.has(search)) memory.set(search, search(this, digit));
    return memory.get(search) as Found[];
  }

  apply({
    placements = [],
    eliminations = [],
  }: Partial<Pick<Step, 'placements' | 'eliminations'>>): void {
    for (const { cell, value } of eliminations) this.remove(cell, value);
    for (const { cell, value } of placements) {
      this.grid[cell] = value;
      this.missing[value]!--;
      for (const unit of this.shape.unitsOf[cell]!) this.blanks[unit]!--;
      while (this.notes[cell]) this.remove(cell, lowest(this.notes[cell]));
      for (const peer of this.shape.peers[cell]!) this.remove(peer, value);
    }
  }

  private remove(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    this.notes[cell]! ^= 1 << digit;
    this.memory[digit] = null;
    for (const unit of this.shape.unitsOf[cell]!) {
      this.places[unit]![digit]! ^= 1 << this.shape.units[unit]!.indexOf(cell);
    }
  }
}
