import { isSingle } from '../bits.js';
import { perShape } from '../grid.js';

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
