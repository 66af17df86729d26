/**
 * A long calculation that yields wherever it may be paused. An element runs it in slices, so the
 * page never stalls; strict pages forbid the workers that would otherwise do this.
 */
export type Work<Result> = Generator<void, Result, void>;

/** Runs work to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
