/** The largest number that `min`, `max` and `numbers` take. */
export const LIMIT = 999;
export const MIN_SIDE = 2;
export const MAX_SIDE = 8;
export const MAX_ROUNDS = 50;

const fits = (list: readonly unknown[]) => list.length >= MIN_SIDE && list.length <= MAX_SIDE;

/** Whether there are two to eight levels, each with the same two to eight numbers. */
export const isGrid = (levels: readonly (readonly unknown[])[]): boolean =>
  fits(levels) && levels.every((level) => fits(level) && level.length === levels[0]!.length);
