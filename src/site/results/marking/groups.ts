// Ways to gather like things, which every analysis of a class needs.

/** Computes each key's value only once. */
export function once<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key)!;
}

/** The items that share each key, in the order in which the keys are first met. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const byKey = new Map<unknown, Item[]>();
  for (const item of items) once(byKey, keyOf(item), () => []).push(item);
  return [...byKey.values()];
}

/** The same, with the largest group first. */
export const commonestFirst = <Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): Item[][] => groupBy(items, keyOf).sort((a, b) => b.length - a.length);

/** The first item with each key. */
export const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] =>
  groupBy(items, keyOf).map(([first]) => first!);
