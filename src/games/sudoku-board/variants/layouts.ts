// Random regions and cages.
import { range, sum, type Random } from '../../../kit/rules.js';
import { perShape, shapeOf, sizeOf, type Grid, type Shape } from '../grid.js';
import type { Cage } from '../puzzle.js';

/** For each cell, those that share a side with it. */
const neighboursOf = perShape(({ size }) =>
  range(size * size).map((cell) =>
    [
      cell - size,
      cell % size ? cell - 1 : -1,
      (cell + 1) % size ? cell + 1 : -1,
      cell + size,
    ].filter((other) => other >= 0 && other < size * size),
  ),
);

/** Every two cells that share a side. */
export const touchingCells = (grid: readonly number[]): number[][] =>
  neighboursOf(shapeOf(sizeOf(grid))).flatMap((near, cell) =>
    near.filter((other) => other > cell).map((other) => [cell, other]),
  );

/** How many exchanges are tried for each cell. By then no trace of the boxes is left. */
const EXCHANGES = 4;

/** Bends a classic shape's boxes into regions, by exchanging cells across their borders. */
export function randomRegions(classic: Shape, random: Random): number[] {
  const { size, unitsOf } = classic;
  const neighbours = neighboursOf(classic);
  const regions = unitsOf.map(([, , box]) => box!);
  function pieceAt(start: number): number[] {
    const piece = [start];
    for (const cell of piece) {
      for (const next of neighbours[cell]!) {
        if (regions[next] === regions[start] && !piece.includes(next)) piece.push(next);
      }
    }
    return piece;
  }

  for (let tries = EXCHANGES * regions.length; tries--;) {
    const given = random.below(regions.length);
    const across = random.pick(neighbours[given]!);
    const [giver, taker] = [regions[given]!, regions[across]!];
    if (giver === taker) continue;
    const returned = random.pick(
      pieceAt(across).filter((cell) => neighbours[cell]!.some((next) => regions[next] === giver)),
    );
    regions[given] = taker;
    regions[returned] = giver;
    if (pieceAt(given).length === size && pieceAt(returned).length === size) continue;
    regions[given] = giver;
    regions[returned] = taker;
  }
  const inOrderMet = [...new Set(regions)];
  return regions.map((region) => inOrderMet.indexOf(region));
}

/** Cuts a solved grid into cages. Each is in one piece and repeats no digit. */
export class CageCutter {
  private readonly neighbours: number[][];
  private readonly solution: Grid;
  private readonly random: Random;
  /** For each cell, the cells of its cage. */
  private readonly cageAt: (number[] | undefined)[];

  constructor(solution: Grid, random: Random) {
    this.neighbours = neighboursOf(shapeOf(sizeOf(solution)));
    this.solution = solution;
    this.random = random;
    this.cageAt = solution.map(() => undefined);
  }

  get cages(): Cage[] {
    return [...new Set(this.cageAt)].map((cells) => ({
      sum: sum(cells!.map((cell) => this.solution[cell]!)),
      cells: cells!.toSorted((a, b) => a - b),
    }));
  }

  /** Cages every cell that has no cage, aiming for sizes drawn from this list. */
  cut(sizes: readonly number[]): void {
    const { cageAt, neighbours, random } = this;
    for (let start = 0; start < cageAt.length; start++) {
      if (cageAt[start]) continue;
      const cage = (cageAt[start] = [start]);
      for (const size = random.pick(sizes); cage.length < size;) {
        const free = [];
        for (const cell of cage) {
          for (const next of neighbours[cell]!) {
            if (!cageAt[next] && this.fits(next, cage)) free.push(next);
          }
        }
        if (!free.length) break;
        this.add(random.pick(free), cage);
      }
      if (cage.length > 1) continue;
      // A cage of one cell is a given in disguise, so the cell joins its smallest neighbour.
      const [smallest] = neighbours[start]!.map((next) => cageAt[next])
        .filter((other) => other && this.fits(start, other))
        .sort((a, b) => a!.length - b!.length);
      if (smallest) this.add(start, smallest);
    }
  }

  /** Takes away the cages at a cell and beside it, for `cut` to replace. */
  clearAround(cell: number): void {
    for (const near of [cell, ...this.neighbours[cell]!]) {
      for (const member of this.cageAt[near] ?? []) this.cageAt[member] = undefined;
    }
  }

  private fits(cell: number, cage: number[]): boolean {
    return cage.every((other) => this.solution[other] !== this.solution[cell]);
  }

  private add(cell: number, cage: number[]): void {
    cage.push(cell);
    this.cageAt[cell] = cage;
  }
}
