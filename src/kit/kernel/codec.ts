import { range } from './data.js';
import { common } from './messages.js';
import { Problem } from './problem.js';

// Whole numbers as letters and digits: base 31, lowest digit first. A character from the second
// half of the alphabet says that another follows, so numbers need no separator.
const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const BASE = 31;

const encodeOne = (value: number): string =>
  value < BASE
    ? ALPHABET[value]!
    : ALPHABET[BASE + (value % BASE)]! + encodeOne(Math.floor(value / BASE));

export const encode = (numbers: readonly number[]): string => numbers.map(encodeOne).join('');

/** A list with its length first, as `Reader.list` expects it. */
export const counted = (numbers: readonly number[]): number[] => [numbers.length, ...numbers];

/** Refuses the record being read unless `condition` holds. */
export function ensure(condition: unknown): asserts condition {
  if (!condition) throw new Problem([common.recordDamaged]);
}

/** Reads encoded numbers. Every read has a limit, so an edited record cannot smuggle in a value. */
export class Reader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    return this.#at === this.#text.length;
  }

  /** The next number, from 0 to `max`. */
  next(max = 1e15): number {
    for (let value = 0, place = 1; ; place *= BASE) {
      const digit = ALPHABET.indexOf(this.#text[this.#at++] ?? '.');
      value += (digit % BASE) * place;
      ensure(digit >= 0 && value <= max);
      if (digit < BASE) return value;
    }
  }

  many(count: number, max?: number): number[] {
    return range(count).map(() => this.next(max));
  }

  list(maxLength: number, max?: number): number[] {
    return this.many(this.next(maxLength), max);
  }
}
