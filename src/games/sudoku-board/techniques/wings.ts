import { countBits, isSingle, lowest } from '../bits.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';

/**
 * A pivot that sees two pincers, XZ and YZ. If the pivot is XY, it makes one pincer Z whichever it
 * holds; if it is XYZ, it may also be Z itself. Z leaves every cell that sees all those places.
 */
export function* wings(board: Board, pivotSize: 2 | 3): Generator<Deduction> {
  const { notes, shape } = board;
  for (let pivot = 0; pivot < notes.length; pivot++) {
    const digits = notes[pivot]!;
    if (countBits(digits) !== pivotSize) continue;
    const pincers = shape.peers[pivot]!.filter((cell) => countBits(notes[cell]!) === 2);
    for (const first of pincers) {
      for (const second of pincers) {
        if (first >= second) continue;
        const z = notes[first]! & notes[second]!;
        if (!isSingle(z) || (notes[first]! | notes[second]!) !== (digits | z)) continue;
        const cells = [pivot, first, second];
        const holders = cells.filter((cell) => notes[cell]! & z);
        const eliminations = board.seenByAll(holders, lowest(z));
        if (!eliminations.length) continue;
        yield {
          technique: pivotSize === 2 ? 'xy-wing' : 'xyz-wing',
          eliminations,
          candidates: board.candidatesIn(cells),
          needsGone: ({ cell }) => cells.includes(cell),
        };
      }
    }
  }
}
