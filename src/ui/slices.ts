import type { Part } from '../core/part.js';
import type { Work } from '../core/work.js';

/** Short enough to leave most of a frame to the page. */
const SLICE_MS = 8;

/** Unlike a timeout, a message is neither delayed when nested nor throttled in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Runs work without stalling the page. It gives up, with no result, once it is not wanted. */
export async function inSlices<Result>(
  work: Work<Result>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  for (await nextTask(); isWanted(); await nextTask()) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
  return undefined;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Fetches a part, however many tries that takes. The promise is for the first try alone. */
export function fetchPart(
  part: Part<object>,
  listener: { onArrival: () => void; onFailure: () => void },
  retryMs = FIRST_RETRY_MS,
): Promise<void> {
  return part.load().then(listener.onArrival, () => {
    listener.onFailure();
    const longer = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    setTimeout(() => void fetchPart(part, listener, longer), retryMs);
  });
}
