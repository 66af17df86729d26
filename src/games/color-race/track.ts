// The track, whose squares are numbered clockwise from 0 at the top left, and the shapes on it.

/** In turn order, which is also the order of their homes, clockwise from the top left. */
export const COLORS = ['green', 'red', 'yellow', 'blue'] as const;
export type Color = (typeof COLORS)[number];

export const MIN_SIDE = 2;
export const MAX_SIDE = 20;

export interface Track {
  cols: number;
  rows: number;
}

/** The squares round the edge of a rectangle. */
export const trackLength = ({ cols, rows }: Track): number => 2 * (cols + rows) - 4;

export const MAX_LENGTH = trackLength({ cols: MAX_SIDE, rows: MAX_SIDE });

export const homeOf = (color: Color, { cols, rows }: Track): number =>
  ({ green: 0, red: cols - 1, yellow: cols + rows - 2, blue: 2 * cols + rows - 3 })[color];

/** A square's column and row, and the way that the track runs there in quarter turns from east. */
export function place(
  square: number,
  { cols, rows }: Track,
): [x: number, y: number, heading: number] {
  const right = cols - 1;
  const bottom = rows - 1;
  if (square < right) return [square, 0, 0];
  if (square < right + bottom) return [right, square - right, 1];
  if (square < 2 * right + bottom) return [2 * right + bottom - square, bottom, 2];
  return [0, 2 * (right + bottom) - square, 3];
}

/** Whether the middle of the track has room for a chart. */
export const holdsChart = ({ cols, rows }: Track): boolean =>
  rows >= 5 && cols >= rows && cols <= 2 * rows;

/** An arrow for each heading, drawn from the middle of a square that is 100 wide. */
export const ARROWS = ['m-4-9 9 9-9 9', 'm-9-4 9 9 9-9', 'm4-9-9 9 9 9', 'm-9 4 9-9 9 9'];

/** Each is 20 across, and centred on 0, 0. */
export const SHAPES: Record<Color, string> = {
  green: 'M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0z',
  red: 'M0-10 10 0 0 10-10 0z',
  yellow: 'M0-9 10 9h-20z',
  blue: 'M-8-8h16v16h-16z',
};

/** The heights, in em, of what may lie under the game. A snippet reserves them. */
export const LAB_HEIGHT = 23;
export const CHART_HEIGHT = 11;
