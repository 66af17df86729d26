// What a seed deals is public, so nothing in this file may ever give different numbers.

/** FNV-1a: text to 32 bits. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return bits >>> 0;
}

export const MAX_RANDOM_STATE = 2 ** 32 - 1;

/** A SplitMix generator. Its whole state is one number, so a position can carry it. */
export class Random {
  state: number;

  constructor(state: number) {
    this.state = state;
  }

  /** A whole number from 0 to count − 1. */
  below(count: number): number {
    let bits = (this.state = (this.state + 0x9e3779b9) >>> 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}

/** A state for games that have no seed. */
export const anyRandomState = (): number => Math.floor(Math.random() * 2 ** 32);
