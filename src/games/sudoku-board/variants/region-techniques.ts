// Reasoning that comes from units which cross in ways that boxes and lines do not.
import type { Board } from '../techniques/board.js';
import type { Deduction } from '../techniques/step.js';
import { leftoversOf, type Leftovers } from './leftovers.js';

/** A digit leaves the cells that see all of its places in a unit. */
export function* commonPeers(board: Board): Generator<Deduction> {
  for (let unit = 0; unit < board.blanks.length; unit++) {
    for (const digit of board.digits) {
      if (!board.places[unit]![digit]) continue;
      const cells = board.cellsFor(unit, digit);
      const eliminations = board.seenByAll(cells, digit);
      if (!eliminations.length) continue;
      yield {
        technique: 'common-peer',
        eliminations,
        candidates: board.candidatesIn(cells, 1 << digit),
        units: [unit],
        needsGone: ({ cell, value }) => value === digit && board.isIn(unit, cell),
      };
    }
  }
}

/** More leftovers than this on each side are too many to take in. */
const MOST_LEFTOVERS = 4;

/** A digit that one side's leftovers cannot hold leaves the other side's. */
function matching(board: Board, pair: Leftovers, side: number[]): Deduction | undefined {
  const { grid, notes } = board;
  const { units, inside, outside } = pair;
  const possible = side.reduce((set, cell) => set | notes[cell]! | (1 << grid[cell]!), 0);
  const eliminations = board.candidatesIn(side === inside ? outside : inside, ~possible);
  if (!eliminations.length) return undefined;
  const digits = board.digits.filter((digit) => eliminations.some(({ value }) => value === digit));
  return {
    technique: 'leftovers',
    eliminations,
    cells: [...inside, ...outside],
    outside,
    candidates: board.candidatesIn(side),
    units,
    digits,
    needsGone: ({ cell, value }) => side.includes(cell) && digits.includes(value),
    redo: (other) => matching(other, pair, side),
  };
}

export function* leftovers(board: Board): Generator<Deduction> {
  for (const pair of leftoversOf(board.shape)) {
    if (pair.inside.length > MOST_LEFTOVERS) continue;
    for (const side of [pair.inside, pair.outside]) {
      const found = matching(board, pair, side);
      if (found) yield found;
    }
  }
}
