// Strong links, which turbot fish and chains are made of.
import { countBits, isSingle, lowest } from '../bits.js';
import type { Shape } from '../grid.js';
import type { Board } from './board.js';
import type { Candidate } from './step.js';

/** The claim that a digit is in one cell, or in a group of cells that share a box and a line. */
export interface End {
  digit: number;
  cells: number[];
  /** The set of units that hold all the cells. */
  units: number;
  /** The other cells of those units where the digit may go, and which the claim rules out. */
  seen: number[];
}

/** Two claims of which one must be true, since a unit, or else a cell, allows nothing more. */
export interface Link {
  ends: [End, End];
  unit?: number;
}

/** The claim that a digit is at a set of places within a unit. */
export function endAt(board: Board, digit: number, unit: number, at: number): End {
  const cells = board.cellsAt(unit, at);
  const units = board.unitsAround(unit, at);
  const seen: number[] = [];
  for (let left = units; left; left &= left - 1) {
    for (const cell of board.cellsFor(lowest(left), digit)) {
      if (!cells.includes(cell) && !seen.includes(cell)) seen.push(cell);
    }
  }
  return { digit, cells, units, seen };
}

export const isGroup = (end: End): boolean => end.cells.length > 1;

export function overlap(cells: number[], others: number[]): boolean {
  for (const cell of cells) for (const other of others) if (cell === other) return true;
  return false;
}

export const candidatesOf = ({ digit, cells }: End): Candidate[] =>
  cells.map((cell) => ({ cell, value: digit }));

/** Whether this candidate would be a third way, were it on the board. */
export function breaksLink(
  board: Board,
  { ends, unit }: Link,
  { cell, value }: Candidate,
): boolean {
  const [{ digit, cells }] = ends;
  return unit === undefined ? cell === cells[0] : value === digit && board.isIn(unit, cell);
}

/** For each unit, the sets of places that it shares with each box or line that crosses it. */
function findCrossings({ units }: Shape): number[][] {
  return units.map((cells) =>
    units
      .map((other) => cells.reduce((set, cell, i) => set | (+other.includes(cell) << i), 0))
      .filter((places) => countBits(places) > 1 && countBits(places) < cells.length),
  );
}

const crossingsBySize: Record<number, number[][]> = {};

/** Every way in which a digit's places in a unit fall into two ends. */
export function linksOn(board: Board, digit: number): Link[] {
  const links: Link[] = [];
  const crossings = (crossingsBySize[board.shape.size] ??= findCrossings(board.shape));
  crossings.forEach((parts, unit) => {
    const places = board.places[unit]![digit]!;
    const split = (at: number) =>
      links.push({
        unit,
        ends: [endAt(board, digit, unit, at), endAt(board, digit, unit, places ^ at)],
      });
    const count = countBits(places);
    if (count === 2) split(places & -places);
    if (count < 3 || !isSingle(board.unitsAround(unit, places))) return;
    let last = 0;
    for (const part of parts) {
      const rest = places & ~part;
      // The same split comes up again from its other end.
      if (!rest || rest === places || rest === last) continue;
      if (!isSingle(board.unitsAround(unit, rest))) split((last = places & part));
    }
  });
  return links;
}
