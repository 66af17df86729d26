import { format, type Phrase } from './text.js';

const PROBLEM = Symbol.for('game-widgets.problem');

/** Bad input. Its `message` is English; an element shows its phrase in the player's language. */
export class Problem extends Error {
  /** Each script has its own copy of this class, and a lesson's must know a game's problems. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== Problem) return Function.prototype[Symbol.hasInstance].call(this, value);
    return value instanceof Error && PROBLEM in value;
  }

  readonly [PROBLEM] = true;
  readonly phrase: Phrase;
  /** The attribute that is the cause, if one is. */
  readonly attribute: string | undefined;

  constructor(phrase: Phrase, attribute?: string) {
    super(format(phrase));
    this.phrase = phrase;
    this.attribute = attribute;
  }
}

/** The result of `task`, or the problem that stopped it. Any other error is a bug, and is thrown. */
export function attempt<Result>(task: () => Result): Result | Problem {
  try {
    return task();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** No fault of the author's: the game's first day is still to come. */
export class NotOpenYet extends Problem {}
