// A shape's lines as SVG paths, with a cell as the unit. The board and the worksheet share them.
import type { Shape } from './grid.js';
import type { Cage } from './puzzle.js';

/** How far inside its cells a cage's outline runs. */
const CAGE_INSET = 0.09;

type Point = [x: number, y: number];

/** Right, down, left and up. */
const SIDES: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const cornerOf = (cell: number, size: number): Point => [
  cell % size,
  Math.floor(cell / size),
];

/** The line round some cells, `inset` inside them. */
export function outline(cells: readonly number[], size: number, inset = 0): string {
  const has = (x: number, y: number) => x >= 0 && x < size && cells.includes(y * size + x);
  const edgesOf = (cell: number) => {
    const [x, y] = cornerOf(cell, size);
    return SIDES.map(([dx, dy]) => {
      if (has(x + dx, y + dy)) return '';
      // An edge stops short at an outer corner, and runs on to meet the next at an inner one.
      const end = (ax: number, ay: number) => {
        const along = has(x + ax, y + ay) ? (has(x + ax + dx, y + ay + dy) ? inset : 0) : -inset;
        const [out, on] = [0.5 - inset, 0.5 + along];
        return [x + 0.5 + dx * out + ax * on, y + 0.5 + dy * out + ay * on].map(
          (value) => +value.toFixed(2),
        );
      };
      return `M${end(dy, -dx).join()} ${end(-dy, dx).join()}`;
    });
  };
  return cells.flatMap(edgesOf).join('');
}

export const cageOutlines = (cages: readonly Cage[], size: number): string =>
  cages.map(({ cells }) => outline(cells, size, CAGE_INSET)).join('');

/** The squares of both diagonals, if they are units. */
export const diagonalSquares = ({ size, units }: Shape): string =>
  units
    .slice(3 * size)
    .flat()
    .map((cell) => `M${cornerOf(cell, size).join()}h1v1h-1z`)
    .join('');
