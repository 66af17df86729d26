// The rule of 45. A unit's digits have a known sum, so the cages in and around some units tell the
// sum of the cells left over inside them (innies), or of those that stick out (outies).
import { range } from '../../../kit/rules.js';
import { perShape, type Shape } from '../grid.js';

/** Cells whose sum is known. */
export interface SumGroup {
  kind: 'cage' | 'innies' | 'outies';
  cells: number[];
  sum: number;
  /** The units and the cages that give the sum, as indexes into the shape's. */
  units: number[];
  cages: number[];
}

/** The sums of more cells than this hardly ever tell anything. */
const MOST_CELLS = 6;

export const unitSum = (size: number): number => (size * (size + 1)) / 2;

/** Runs of neighbouring rows, and of columns, of one line up to half of the grid. */
export function runsOfLines(size: number): number[][] {
  const runs = [];
  for (let length = 1; length <= size / 2; length++) {
    for (let first = 0; first < 2 * size; first++) {
      if ((first % size) + length <= size) runs.push(range(length).map((i) => first + i));
    }
  }
  return runs;
}

/** The pairs of boxes or regions that touch. */
function touchingBoxes({ size, unitsOf }: Shape): number[][] {
  const pairs = new Map<number, number[]>();
  unitsOf.forEach(([, , box], cell) => {
    for (const next of (cell + 1) % size ? [cell + 1, cell + size] : [cell + size]) {
      const other = unitsOf[next]?.[2] ?? box!;
      if (other === box) continue;
      const pair = other < box! ? [other, box!] : [box!, other];
      pairs.set(pair[0]! * unitsOf.length + pair[1]!, pair);
    }
  });
  return [...pairs.values()];
}

function inniesAndOuties(shape: Shape, units: number[]): SumGroup[] {
  const total = units.length * unitSum(shape.size);
  const isInside = shape.cageOf.map(() => false);
  const cellsInside = shape.cages.map(() => 0);
  const innies: SumGroup = { kind: 'innies', cells: [], sum: total, units, cages: [] };
  const outies: SumGroup = { kind: 'outies', cells: [], sum: -total, units, cages: [] };
  for (const unit of units) {
    for (const cell of shape.units[unit]!) {
      isInside[cell] = true;
      const cage = shape.cageOf[cell]!;
      if (cage >= 0 && shape.cages[cage]!.sum) cellsInside[cage]!++;
      else innies.cells.push(cell);
    }
  }
  const isCovered = !innies.cells.length;
  shape.cages.forEach(({ cells, sum }, cage) => {
    if (!cellsInside[cage]) return;
    outies.cages.push(cage);
    outies.sum += sum;
    if (cellsInside[cage] < cells.length) {
      for (const cell of cells) (isInside[cell] ? innies : outies).cells.push(cell);
    } else {
      innies.cages.push(cage);
      innies.sum -= sum;
    }
  });
  if (!isCovered) return innies.cages.length ? [innies] : [];
  return innies.cages.length ? [innies, outies] : [outies];
}

export const cageGroupsOf = perShape(({ cages }) =>
  cages
    .map(({ cells, sum }, cage): SumGroup => ({
      kind: 'cage',
      cells,
      sum,
      units: [],
      cages: [cage],
    }))
    .filter(({ sum }) => sum),
);

function groupsIn(shape: Shape, areas: number[][]): SumGroup[] {
  const groups = [];
  for (const area of areas) groups.push(...inniesAndOuties(shape, area));
  return groups.filter(({ cells }) => cells.length <= MOST_CELLS);
}

/** The innies and outies of every unit. */
export const unitGroupsOf = perShape((shape) =>
  groupsIn(
    shape,
    shape.units.map((_, unit) => [unit]),
  ),
);

/** Those, then the innies and outies of every run of lines and pair of boxes. */
export const areaGroupsOf = perShape((shape) => {
  const runs = runsOfLines(shape.size).filter((lines) => lines.length > 1);
  return [...unitGroupsOf(shape), ...groupsIn(shape, [...runs, ...touchingBoxes(shape)])];
});

/** Whether no two of these cells may hold the same digit. */
export const allDiffer = ({ peers }: Shape, cells: readonly number[]): boolean =>
  cells.every((cell) => cells.every((other) => other <= cell || peers[cell]!.includes(other)));
