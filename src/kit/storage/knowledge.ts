import { quietly } from '../kernel/data.js';
import type { AuthorSettings } from '../kernel/author-settings.js';
import type { GameTypes } from '../kernel/game.js';

/** The storage key of one named player on a shared computer. No name, no change. */
export const keyForPlayer = (name: string, key: string): string =>
  name ? `@${encodeURIComponent(name)}/${key}` : key;

/**
 * What a player knows of one game. In the browser it belongs to the player and not to a storage
 * key, so every game and lesson that keeps progress there shares it.
 */
export class Knowledge<T extends GameTypes> {
  readonly #learning;
  readonly #key: string | undefined;
  #text: string;

  constructor({ game, common }: AuthorSettings<T>, previous = '') {
    const storageKey = common['storage-key'];
    const player = /^@[^/]+(?=\/)/.exec(storageKey ?? '')?.[0] ?? '';
    this.#learning = game.learning;
    this.#key = storageKey ? `game-widgets:knowledge:${game.tag}:${player}` : undefined;
    this.#text = previous;
  }

  /** Another game, in this tab or any other, may have added to it since it was last read. */
  get text(): string {
    const stored = this.#learning && this.#key && quietly(() => localStorage.getItem(this.#key!));
    if (stored && stored !== this.#text) this.#text = this.#learning.merge(this.#text, stored);
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    if (this.#key && text) quietly(() => localStorage.setItem(this.#key!, text));
  }

  merge(other: string): void {
    if (this.#learning) this.text = this.#learning.merge(this.text, other);
  }
}
