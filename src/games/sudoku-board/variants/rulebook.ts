// What the general solver knows about a shape, beyond that peers differ.
import { perShape, type Shape } from '../grid.js';
import { leftoversOf } from './leftovers.js';
import { allDiffer, areaGroupsOf, cageGroupsOf } from './sums.js';

export interface SumRule {
  kind: 'different-sum' | 'any-sum';
  cells: number[];
  sum: number;
}

export type Rule =
  | { kind: 'unit'; cells: number[] }
  | { kind: 'same-digits'; cells: number[]; sides: number[][] }
  | SumRule;

export interface Rulebook {
  rules: Rule[];
  /** For each cell, the rules that it is in, as indexes into `rules`. */
  rulesOf: number[][];
}

function bookOf({ peers }: Shape, rules: Rule[]): Rulebook {
  const rulesOf = peers.map((): number[] => []);
  rules.forEach(({ cells }, rule) => cells.forEach((cell) => rulesOf[cell]!.push(rule)));
  return { rules, rulesOf };
}

/** Units and sums, which repay their cost even in a short search. */
export const quickRules = perShape((shape) => {
  const groups = shape.cages.length ? [...cageGroupsOf(shape), ...areaGroupsOf(shape)] : [];
  return bookOf(shape, [
    ...shape.units.map((cells): Rule => ({ kind: 'unit', cells })),
    ...groups.map(({ cells, sum }): Rule => {
      return { kind: allDiffer(shape, cells) ? 'different-sum' : 'any-sum', cells, sum };
    }),
  ]);
});

/** Those and a jigsaw's leftovers, without which an impossible layout is very slow to refute. */
export const allRules = (shape: Shape): Rulebook =>
  bookOf(shape, [
    ...quickRules(shape).rules,
    ...(shape.isJigsaw ? leftoversOf(shape) : []).map(({ inside, outside }): Rule => {
      return { kind: 'same-digits', cells: [...inside, ...outside], sides: [inside, outside] };
    }),
  ]);
