import { range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';

/** 0 to count − 1 in random order. Seeds depend on exactly how it is drawn. */
export function shuffled(count: number, random: Random): number[] {
  const left = range(count);
  return range(count).map(() => left.splice(random.below(left.length), 1)[0]!);
}
