/** Allows for binary fractions: 100 × 0.29 falls just short of 29. */
const TOLERANCE = 1e-9;

/** Whether a score from 0 to 1 reaches a pass mark from 0 to 100, if there is one. */
export const reaches = (score: number, passMark: number | null): boolean =>
  100 * score + TOLERANCE >= (passMark ?? 0);

const MAX_DECIMALS = 6;

/**
 * The fewest decimals at which a score, as a percentage, is seen to be on its true side of these
 * marks: 78.6 must not show as 79 beside a pass mark of 79, nor 99.6 as 100.
 */
export function decimalsFor(score: number, marks: readonly (number | null)[]): number {
  const isTrue = (decimals: number) => {
    const shown = Math.round(score * 10 ** (decimals + 2)) / 10 ** (decimals + 2);
    return [...marks, 100].every((mark) => reaches(shown, mark) === reaches(score, mark));
  };
  let decimals = 0;
  while (decimals < MAX_DECIMALS && !isTrue(decimals)) decimals++;
  return decimals;
}

/** A gradebook takes a score out of 100 with two decimals. */
export const SCORE_STEPS = 10_000;

/** A score as a gradebook holds it. Rounding never takes it across the pass mark, nor up to 100. */
export function roundScore(score: number, passMark: number | null): number {
  const isTrue = (rounded: number) =>
    [passMark, 100].every((mark) => reaches(rounded, mark) === reaches(score, mark));
  const candidates = [Math.round, Math.floor, Math.ceil].map(
    (round) => round(score * SCORE_STEPS) / SCORE_STEPS,
  );
  return candidates.find(isTrue) ?? candidates[0]!;
}
