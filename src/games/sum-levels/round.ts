// One round: what the paths through its levels come to, and which of them make its target.
import { calculate, evaluate, isEqual, ratioOf, termLike, type Ratio } from './ratio.js';
import { waysToMake } from './sums.js';
import { isProduct, toNumber, type Operation, type Term } from './terms.js';

/** The largest number that `min`, `max` and `numbers` take. */
export const LIMIT = 999;
export const MIN_SIDE = 2;
export const MAX_SIDE = 8;
export const MAX_ROUNDS = 50;

/** The index picked on each level, from the top down. */
export type Path = readonly number[];

export interface Board {
  operation: Operation;
  /** Where the result is asked for, each level has one number. */
  levels: Term[][];
}

export interface Round extends Board {
  target: Term;
  /** The path that the target was made from. A classic round's target is drawn with none. */
  answer?: Path;
}

export const fitsSide = ({ length }: readonly unknown[]): boolean =>
  length >= MIN_SIDE && length <= MAX_SIDE;

/** Whether there are two to eight levels, each with the same two to eight numbers. */
export const isGrid = (levels: readonly (readonly unknown[])[]): boolean =>
  fitsSide(levels) &&
  levels.every((level) => fitsSide(level) && level.length === levels[0]!.length);

/** Whether there is nothing to pick, as in 7 × 8. */
export const isCalculation = ({ levels }: Pick<Board, 'levels'>): boolean =>
  levels[0]!.length === 1;

export const termsOn = ({ levels }: Pick<Board, 'levels'>, path: Path): Term[] =>
  path.map((index, level) => levels[level]![index]!);

export const valueOf = (board: Board, path: Path): Ratio =>
  evaluate(board.operation, termsOn(board, path));

export const resultOf = (board: Board, path: Path): Term =>
  termLike(board.operation, termsOn(board, path), valueOf(board, path));

/** The exact target. A long decimal may have been rounded to be shown. */
export const targetOf = (round: Round): Ratio =>
  round.answer ? valueOf(round, round.answer) : ratioOf(round.target);

export const makesTarget = (round: Round, path: Path): boolean =>
  isEqual(valueOf(round, path), targetOf(round));

export const roundWith = (board: Board, answer: Path): Round => ({
  ...board,
  target: resultOf(board, answer),
  answer,
});

export const calculationOf = (operation: Operation, terms: readonly Term[]): Round =>
  roundWith(
    { operation, levels: terms.map((term) => [term]) },
    terms.map(() => 0),
  );

/** Every path through these levels, with its value. */
function everyPath(operation: Operation, [first, ...rest]: Term[][]): [Path, Ratio][] {
  return rest.reduce(
    (paths, level) => {
      const ratios = level.map(ratioOf);
      return paths.flatMap(([path, value]) =>
        ratios.map((next, i): [Path, Ratio] => [[...path, i], calculate(operation, value, next)]),
      );
    },
    first!.map((term, i): [Path, Ratio] => [[i], ratioOf(term)]),
  );
}

const UNDOING = {
  add: 'subtract',
  subtract: 'add',
  multiply: 'divide',
  divide: 'multiply',
} as const;

/**
 * How many paths make the target, and one of them. Eight levels of eight have 16 million paths, so
 * this lists each half's, and looks up the upper half that each lower half needs.
 */
export function search(
  { operation, levels }: Board,
  target: Ratio,
): [count: number, answer?: Path] {
  const half = levels.length >> 1;
  const upper = everyPath(operation, levels.slice(0, half));
  const byValue = new Map<string, typeof upper>();
  for (const entry of upper) {
    const key = entry[1].join();
    (byValue.get(key) ?? byValue.set(key, []).get(key)!).push(entry);
  }
  let count = 0;
  let answer: Path | undefined;
  const lower = everyPath(isProduct(operation) ? 'multiply' : 'add', levels.slice(half));
  for (const [path, value] of lower) {
    // Multiplying by 0 cannot be undone: it makes 0 of any upper half.
    const isZero = operation === 'multiply' && !value[0];
    const needed = !isZero && calculate(UNDOING[operation], target, value).join();
    const fitting = needed ? byValue.get(needed) : !target[0] && upper;
    if (!fitting) continue;
    count += fitting.length;
    answer ??= [...fitting[0]![0], ...path];
  }
  return [count, answer];
}

export const anAnswer = (round: Round): Path => round.answer ?? search(round, targetOf(round))[1]!;

/** How many ways there are to make the target. A number that is on a level twice counts once. */
export function countWays(round: Round): number {
  const levels = round.levels.map((level) => [
    ...new Map(level.map((term) => [toNumber(term), term])).values(),
  ]);
  // Whole sums are counted far faster than they are searched.
  if (!round.answer) return waysToMake(round.target as number, levels as number[][]);
  return search({ ...round, levels }, targetOf(round))[0];
}
