// What the paths through a round come to, and which of them make a target.
import type { Path, Round } from '../round.js';
import { termsOn, type Operation, type Term } from '../terms.js';
import { calculate, evaluate, isEqual, isProduct, ratioOf, termLike, type Ratio } from './ratio.js';

export type Board = Pick<Round, 'operation' | 'levels'>;

const UNDOING = {
  add: 'subtract',
  subtract: 'add',
  multiply: 'divide',
  divide: 'multiply',
} as const;

export const valueOf = (board: Board, path: Path): Ratio =>
  evaluate(board.operation, termsOn(board, path));

export const resultOf = (board: Board, path: Path): Term =>
  termLike(board.operation, termsOn(board, path), valueOf(board, path));

export const makesTarget = (round: Round, path: Path): boolean =>
  isEqual(valueOf(round, path), valueOf(round, round.answer!));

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

export const countWays = (round: Round): number => search(round, valueOf(round, round.answer!))[0];
