// Strong links, which turbot fish and chains are made of.
import { countBits, isSingle } from '../bits.js';
import { crossingsOf, type Board } from './board.js';
import type { Candidate } from './step.js';

/** The claim that a digit is in one cell, or in a group of cells that share a box and a line. */
export interface End {
  digit: number;
  cells: number[];
  /** The other cells where the digit may go, and which the claim rules out. */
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
  const seen: number[] = [];
  if (isSingle(at)) {
    for (const peer of board.shape.peers[cells[0]!]!) if (board.has(peer, digit)) seen.push(peer);
  } else {
    const other = board.crossingAt(unit, at)!;
    for (const each of other < unit ? [other, unit] : [unit, other]) {
      for (const cell of board.cellsFor(each, digit))
        if (!cells.includes(cell) && !seen.includes(cell)) seen.push(cell);
    }
  }
  return { digit, cells, seen };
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

/** Every way in which a digit's places in a unit fall into two ends. */
export function linksOn(board: Board, digit: number): Link[] {
  const links: Link[] = [];
  crossingsOf(board.shape).forEach((crossings, unit) => {
    const places = board.places[unit]![digit]!;
    const split = (at: number) =>
      links.push({
        unit,
        ends: [endAt(board, digit, unit, at), endAt(board, digit, unit, places ^ at)],
      });
    const count = countBits(places);
    if (count === 2) split(places & -places);
    if (count < 3 || board.crossingAt(unit, places) !== undefined) return;
    let last = 0;
    for (const { shared } of crossings) {
      const rest = places & ~shared;
      // The same split comes up again from its other end.
      if (!rest || rest === places || rest === last) continue;
      if (isSingle(rest) || board.crossingAt(unit, rest) !== undefined)
        split((last = places & shared));
    }
  });
  return links;
}
