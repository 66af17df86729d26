/** 0, 1, … count − 1. `Array.from` will not do: Prototype.js replaces it with one that cannot map. */
export const range = (count: number): number[] =>
  Array<number>(Math.max(0, count))
    .fill(0)
    .map((_, i) => i);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The remainder that is never negative, for tracks and boards that wrap round. */
export const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** An object with one entry for each key. */
export const keyed = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => Value,
) => Object.fromEntries(keys.map((key, i) => [key, valueOf(key, i)])) as Record<Key, Value>;

function keepArrays(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return Array.isArray(this[key]) ? this[key] : value;
}

/** `JSON.stringify`, proof against the `toJSON` that Prototype.js 1.6 gives to arrays. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, 'toJSON' in [] ? keepArrays : undefined);

/** Storage may be blocked or full, and what it holds may be anything. The game plays on regardless. */
export function quietly<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}

/** A copy that shares nothing with the game, so a page cannot change the game through it. */
export const snapshot = <Data>(data: Data): Data => JSON.parse(toJson(data)) as Data;
