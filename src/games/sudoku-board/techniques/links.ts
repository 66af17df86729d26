// Strong links, which turbot fish and chains are made of.
import type { Board } from './board.js';
import type { Candidate } from './step.js';

/** The claim that a digit is in one cell, or in a group of cells that share a box and a line. */
export interface End {
  digit: number;
  cells: number[];
}

/** Two claims of which one must be true, since a unit, or else a cell, allows nothing more. */
export interface Link {
  ends: [End, End];
  unit?: number;
}

export const isGroup = (end: End): boolean => end.cells.length > 1;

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

/** Every way in which a digit's places in a unit fall into two ends. */
export function linksOn(board: Board, digit: number): Link[] {
  const links: Link[] = [];
  board.places.forEach((places, unit) => {
    if (!places[digit]) return;
    const cells = board.cellsFor(unit, digit);
    const link = (first: number[], second: number[]) =>
      links.push({
        unit,
        ends: [
          { digit, cells: first },
          { digit, cells: second },
        ],
      });
    if (cells.length === 2) {
      link([cells[0]!], [cells[1]!]);
      return;
    }
    const crossings = new Set<number>();
    for (const cell of cells) for (const other of board.shape.unitsOf[cell]!) crossings.add(other);
    for (const crossing of crossings) {
      const inside = cells.filter((cell) => board.isIn(crossing, cell));
      const outside = cells.filter((cell) => !inside.includes(cell));
      if (outside.length && board.unitsAround(outside).length > 1) link(inside, outside);
    }
  });
  return links;
}
