// Fetches the files in the loader's folder, however many tries that takes.
import { retryDelay } from '../../kit/kernel/lazy.js';

type Task = () => Promise<unknown>;

/** Each task that has been begun, with its first try while that is under way. */
const begun = new Map<string, Promise<unknown> | undefined>();

const tryUntilDone = (task: Task, failures = 0): Promise<unknown> =>
  task().catch(() => {
    setTimeout(() => void tryUntilDone(task, failures + 1), retryDelay(failures + 1));
  });

/**
 * Does the task of this name once. It returns a promise during the first try alone, so that nothing
 * waits for a network that is down.
 */
export function persist(name: string, task: Task): Promise<unknown> | undefined {
  if (!begun.has(name))
    begun.set(
      name,
      tryUntilDone(task).then(() => void begun.set(name, undefined)),
    );
  return begun.get(name);
}

const addresses = new Map<string, string>();

const importFile = (file: string) =>
  import(/* @vite-ignore */ addresses.get(file) ?? `./${file}`) as Promise<{ default?: unknown }>;

/** What the first file exports. It imports the others, which are asked for at once to save a round trip. */
export async function load<Export>(files: readonly string[]): Promise<Export> {
  const [module] = await Promise.all(files.map(importFile));
  if (module!.default) return module!.default as Export;
  // A browser keeps an empty answer as a module for good, so the next try needs another address.
  addresses.set(files[0]!, `./${files[0]}?retry=${Date.now()}`);
  throw new Error(`${files[0]} was empty.`);
}
