// The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
// only the lines have hold the same digits as those that only the regions have.
import { range } from '../../../kit/rules.js';
import { perShape } from '../grid.js';
import { runsOfLines } from './sums.js';

export interface Leftovers {
  /** The lines, then the regions. */
  units: number[];
  /** The cells that only the lines have, and those that only the regions have. */
  inside: number[];
  outside: number[];
}

/** Each run of lines with the regions that best cover it. */
export const leftoversOf = perShape(({ size, units, unitsOf }) =>
  runsOfLines(size).map((lines): Leftovers => {
    const inLines = ([] as number[]).concat(...lines.map((line) => units[line]!));
    const covered = units.map(() => 0);
    for (const cell of inLines) covered[unitsOf[cell]![2]!]!++;
    const regions = range(size)
      .map((i) => 2 * size + i)
      .sort((a, b) => covered[b]! - covered[a]!)
      .slice(0, lines.length)
      .sort((a, b) => a - b);
    return {
      units: [...lines, ...regions],
      inside: inLines.filter((cell) => !regions.includes(unitsOf[cell]![2]!)),
      outside: regions.flatMap((region) =>
        units[region]!.filter((cell) => !inLines.includes(cell)),
      ),
    };
  }),
);
