// What the site keeps in the browser. It works without: storage may be forbidden, or full.

/** `sessionStorage` lasts as long as the tab, reloads included. */
type Store = 'localStorage' | 'sessionStorage';

const keyOf = (name: string) => `game-widgets-site:${name}`;

export function recall(store: Store, name: string): string | undefined {
  try {
    return window[store].getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** An empty text is forgotten. */
export function remember(store: Store, name: string, text: string): void {
  try {
    // If the new text does not fit, the old one must not come back in its place.
    window[store].removeItem(keyOf(name));
    if (text) window[store].setItem(keyOf(name), text);
  } catch {
    // The page still has it until the next reload.
  }
}
