import type { Settings } from './settings.js';

/** An arrow for each heading, drawn from the middle of a square that is 100 wide. */
export const ARROWS = ['m-4-9 9 9-9 9', 'm-9-4 9 9 9-9', 'm4-9-9 9 9 9', 'm-9 4 9-9 9 9'];

/** A square's column and row, and the way that the track runs there in quarter turns from east. */
export function place(
  square: number,
  { cols, rows }: Settings,
): [x: number, y: number, heading: number] {
  const right = cols - 1;
  const bottom = rows - 1;
  if (square < right) return [square, 0, 0];
  if (square < right + bottom) return [right, square - right, 1];
  if (square < 2 * right + bottom) return [2 * right + bottom - square, bottom, 2];
  return [0, 2 * (right + bottom) - square, 3];
}
