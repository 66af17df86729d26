// A step about sums or leftovers reads every candidate of its cells, so it seems to build on every
// earlier step that touched them. Few of those matter, and leaving each out in turn shows which.
import type { Shape } from '../grid.js';
import { Board } from '../techniques/board.js';
import type { Candidate, Deduction } from '../techniques/step.js';

/** A deduction, with the candidates that earlier ones must have removed for it to stand as it is. */
interface Dependent {
  deduction: Deduction;
  obstacles: Candidate[];
}

/** Those of the deductions that still hold, taken in turn, as they now read. */
function replay(board: Board, path: Dependent[]): Dependent[] {
  return path.flatMap(({ deduction, obstacles }) => {
    const stands = !obstacles.some(({ cell, value }) => board.has(cell, value));
    const again = deduction.redo ? deduction.redo(board) : stands && deduction;
    if (!again) return [];
    board.apply(again);
    return { deduction: again, obstacles };
  });
}

/** The same path to a placement, without the deductions that it can do without. */
export function shortened(grid: readonly number[], shape: Shape, full: Deduction[]): Deduction[] {
  let path = full.map((deduction, i) => {
    const gone = full.slice(0, i).flatMap(({ eliminations }) => eliminations!);
    return { deduction, obstacles: gone.filter(deduction.needsGone) };
  });
  path = replay(new Board(grid, shape), path);
  for (let i = path.length - 2; i >= 0; i--) {
    const shorter = replay(new Board(grid, shape), path.toSpliced(i, 1));
    if (shorter.at(-1)?.deduction.placements) path = shorter;
  }
  return path.map(({ deduction }) => deduction);
}
