import type { Work } from '../kernel/work.js';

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
