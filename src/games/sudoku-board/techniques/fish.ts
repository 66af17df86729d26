import { members } from '../bits.js';
import type { Board } from './board.js';
import type { Deduction } from './step.js';
import { lockedSets, type SetSize } from './subsets.js';

const FISH = { 2: 'x-wing', 3: 'swordfish', 4: 'jellyfish' } as const;

/**
 * Rows that keep a digit to as many columns use those columns up, so the digit leaves their other
 * cells. The same holds with rows and columns exchanged.
 */
export function* fish(board: Board, count: SetSize): Generator<Deduction> {
  const { size } = board.shape;
  for (const digit of board.digits) {
    // With fewer lines to fill, the other ones hold a smaller fish, which an easier rung finds.
    if (board.missing[digit]! < 2 * count) continue;
    for (const firstLine of [0, size]) {
      const places = board.places.slice(firstLine, firstLine + size).map((line) => line[digit]!);
      for (const [chosen, crossed] of lockedSets(places, count)) {
        const lines = members(chosen).map((i) => firstLine + i);
        const crossings = members(crossed).map((i) => size - firstLine + i);
        const isOn = (units: number[], cell: number) =>
          units.some((unit) => board.isIn(unit, cell));
        const cells = crossings.flatMap((unit) => board.cellsFor(unit, digit));
        const candidates = board.candidatesIn(cells, 1 << digit);
        const eliminations = candidates.filter(({ cell }) => !isOn(lines, cell));
        if (!eliminations.length) continue;
        yield {
          technique: FISH[count],
          eliminations,
          candidates: candidates.filter(({ cell }) => isOn(lines, cell)),
          units: lines,
          needsGone: ({ cell, value }) => value === digit && isOn(lines, cell),
        };
      }
    }
  }
}
