// Reasoning that comes from units which cross in ways that boxes and lines do not.
import { range } from '../../../core/lists.js';
import { perShape } from '../grid.js';
import type { Board } from '../techniques/board.js';
import type { Deduction } from '../techniques/step.js';
import { runsOfLines } from './sums.js';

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

/** Each run of lines with the regions that best cover it, and the cells that only one side has. */
const leftoversOf = perShape(({ size, units }) =>
  runsOfLines(size).flatMap((lines) => {
    const inLines = new Set(lines.flatMap((line) => units[line]!));
    const covered = units.map((cells) => cells.filter((cell) => inLines.has(cell)).length);
    const regions = range(size)
      .map((i) => 2 * size + i)
      .sort((a, b) => covered[b]! - covered[a]!)
      .slice(0, lines.length)
      .sort((a, b) => a - b);
    const inRegions = regions.flatMap((region) => units[region]!);
    const inside = [...inLines].filter((cell) => !inRegions.includes(cell));
    const outside = inRegions.filter((cell) => !inLines.has(cell));
    return inside.length > MOST_LEFTOVERS ? [] : { units: [...lines, ...regions], inside, outside };
  }),
);

/**
 * The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
 * only the lines have hold the same digits as those that only the regions have.
 */
export function* leftovers(board: Board): Generator<Deduction> {
  const { grid, notes, shape } = board;
  for (const { units, inside, outside } of leftoversOf(shape)) {
    for (const side of [inside, outside]) {
      const possible = side.reduce((set, cell) => set | notes[cell]! | (1 << grid[cell]!), 0);
      const eliminations = board.candidatesIn(side === inside ? outside : inside, ~possible);
      if (!eliminations.length) continue;
      const digits = board.digits.filter((digit) => eliminations.some((it) => it.value === digit));
      yield {
        technique: 'leftovers',
        eliminations,
        cells: [...inside, ...outside],
        outside,
        candidates: board.candidatesIn(side),
        units,
        digits,
        needsGone: ({ cell, value }) => side.includes(cell) && digits.includes(value),
      };
    }
  }
}
