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

const importFile = (file: string) =>
  import(/* @vite-ignore */ `./${file}`) as Promise<{ default?: unknown }>;

async function defaultExportOf(file: string): Promise<unknown> {
  const module = await importFile(file);
  if (!module.default) throw new Error(`${file} was empty.`);
  return module.default;
}

const failed = new Set<string>();

/** What the first file exports. It imports the others, which are asked for at once to save a round trip. */
export async function load<Export>([file, ...imported]: readonly string[]): Promise<Export> {
  // If one of these fails, so does the first.
  for (const other of imported) importFile(other).catch(() => {});
  const arrival = defaultExportOf(file!).catch((error) => {
    // Every browser keeps an empty answer as a module for good, and some keep a failure. Another
    // address gets past that, but only for this file: those that it imports need a reload.
    if (failed.has(file!)) return defaultExportOf(`${file}?retry=${Date.now()}`);
    failed.add(file!);
    throw error;
  });
  return arrival as Promise<Export>;
}
