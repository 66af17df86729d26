/** Allows for binary fractions: 100 × 0.29 falls just short of 29. */
const TOLERANCE = 1e-9;

/** Whether a score from 0 to 1 reaches a pass mark from 0 to 100, if there is one. */
export const reaches = (score: number, passMark: number | null): boolean =>
  100 * score + TOLERANCE >= (passMark ?? 0);
