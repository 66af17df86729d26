// What the site keeps in the browser. It works without: storage may be forbidden, or full.
import { quietly } from '../kit/kernel/data.js';

/** `sessionStorage` lasts as long as the tab, reloads included. */
type Store = 'localStorage' | 'sessionStorage';

const keyOf = (name: string) => `game-widgets-site:${name}`;

/** What storage would not take. The page still has it until the next reload. */
const unsaved = {
  localStorage: new Map<string, string>(),
  sessionStorage: new Map<string, string>(),
};

export const recall = (store: Store, name: string): string | undefined =>
  unsaved[store].get(name) ?? quietly(() => window[store].getItem(keyOf(name))) ?? undefined;

/** Every text whose name begins in this way. */
export function recallAll(store: Store, prefix: string): string[] {
  const keys = quietly(() => Object.keys(window[store])) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(keyOf('')))
    .map((key) => key.slice(keyOf('').length));
  const names = new Set([...stored, ...unsaved[store].keys()]);
  return [...names].flatMap((name) => (name.startsWith(prefix) && recall(store, name)) || []);
}

/** An empty text is forgotten. */
export function remember(store: Store, name: string, text: string): void {
  unsaved[store].delete(name);
  try {
    // If the new text does not fit, the old one must not come back in its place.
    window[store].removeItem(keyOf(name));
    if (text) window[store].setItem(keyOf(name), text);
  } catch {
    if (text) unsaved[store].set(name, text);
  }
}
