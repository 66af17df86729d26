// The names that have played in this browser. The format is described in docs/reference/formats.md.
import { quietly } from '../../kit/kernel/data.js';
import { keyForPlayer } from '../../kit/storage/knowledge.js';
import { foldName } from '../hand-in/line.js';

const KEY = 'game-widgets-players';

export function knownNames(): string[] {
  const stored = quietly(() => JSON.parse(localStorage.getItem(KEY)!) as unknown);
  return Array.isArray(stored) ? stored.filter((name) => typeof name === 'string') : [];
}

function keep(names: readonly string[]): void {
  quietly(() =>
    names.length ? localStorage.setItem(KEY, JSON.stringify(names)) : localStorage.removeItem(KEY),
  );
}

/** Returns the name as it was first spelt, so that "ada" goes on with Ada's progress. */
export function addName(typed: string): string {
  const names = knownNames();
  const known = names.find((name) => foldName(name) === foldName(typed));
  if (!known) keep([...names, typed]);
  return known ?? typed;
}

/** Removes a name, with all that any game or lesson keeps under it. */
export function removeName(name: string): void {
  keep(knownNames().filter((other) => other !== name));
  const mark = `:${keyForPlayer(name, '')}`;
  // The key of what a player knows ends with the name, where the others go on after a slash.
  const isTheirs = (key: string) => key.startsWith('game-widgets') && `${key}/`.includes(mark);
  quietly(() => {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage).filter(isTheirs)) storage.removeItem(key);
  });
}
