const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

type Task = () => Promise<unknown>;

/** Each task that has been begun, with its first try while that is under way. */
const begun: Record<string, Promise<unknown> | undefined> = {};

const tryUntilDone = (task: Task, retryMs: number): Promise<unknown> =>
  task().catch(() => {
    setTimeout(() => void tryUntilDone(task, Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
  });

/**
 * Does the task of this name once, however many tries that takes. It returns a promise during the
 * first try alone, so that nothing waits for a network that is down.
 */
export function persist(name: string, task: Task): Promise<unknown> | undefined {
  if (!(name in begun))
    begun[name] = tryUntilDone(task, FIRST_RETRY_MS).then(() => (begun[name] = undefined));
  return begun[name];
}
