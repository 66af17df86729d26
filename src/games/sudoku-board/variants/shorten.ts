// Makes a variant's hints short. The easiest steps often wander before they place a digit.
import type { Work } from '../../../kit/rules.js';
import type { Shape } from '../grid.js';
import { LOWEST_RATING } from '../rating.js';
import { Board } from '../techniques/board.js';
import { CHAIN_RATING, type Rung } from '../techniques/ladder.js';
import { hiddenSingles, nakedSingles } from '../techniques/singles.js';
import { leadingTo, type Candidate, type Deduction } from '../techniques/step.js';
import { laddersFor } from './ladder.js';

/** A hint of no more steps than this is kept as it is. */
const SHORT_ENOUGH = 5;
/** How many other paths are weighed against a longer one. */
const MOST_WEIGHED = 40;
/** The rule of 45 on two or three cells is rated up to here, and saves more steps than all else. */
const SHORT_CUT_RATING = 5.3;

/** A deduction, with the candidates that earlier ones must have removed for it to stand as it is. */
interface Dependent {
  deduction: Deduction;
  obstacles: Candidate[];
}

/** Those of the deductions that still hold, taken in turn, as they now read. */
function replay(board: Board, path: Dependent[]): Dependent[] {
  return path.flatMap(({ deduction, obstacles }) => {
    const stands = !obstacles.some(({ cell, value }) => board.has(cell, value));
    const again = deduction.redo ? deduction.redo(board) : stands && deduction;
    if (!again) return [];
    board.apply(again);
    return { deduction: again, obstacles };
  });
}

/**
 * The same path to a placement, without the deductions that it can do without. A step about sums or
 * leftovers reads every candidate of its cells, so it seems to build on every earlier step that
 * touched them. Few of those matter, and leaving each out in turn shows which.
 */
function* pruning(start: Board, full: Deduction[]): Work<Deduction[]> {
  const board = start.copy();
  const gone: Candidate[] = [];
  const stages: [before: Board, step: Dependent][] = [];
  for (const deduction of full) {
    const before = board.copy();
    const [step] = replay(board, [{ deduction, obstacles: gone.filter(deduction.needsGone) }]);
    if (step) stages.push([before, step]);
    gone.push(...(deduction.eliminations ?? []));
  }
  let path: Dependent[] = [];
  for (const [before, step] of stages.reverse()) {
    const without = replay(before, path);
    path = without.at(-1)?.deduction.placements ? without : [step, ...path];
    yield;
  }
  return path.map(({ deduction }) => deduction);
}

/** The techniques that may stand in for these steps. Medium steps give way only to medium ones. */
function rungsBeside(path: Deduction[], shape: Shape): Rung[] {
  const hardest = Math.max(...path.map(({ rating }) => rating!));
  const ceiling = hardest < LOWEST_RATING.hard ? hardest : Math.max(hardest, SHORT_CUT_RATING);
  return laddersFor(shape).all.filter(([rating]) => rating <= ceiling && rating < CHAIN_RATING);
}

/**
 * Rules out candidates all over the board, and gives a path to each single that this uncovers.
 * Between paths it gives nothing, as a place to pause.
 */
function* pathsToSingles(board: Board, rungs: Rung[]): Generator<Deduction[] | undefined> {
  const earlier: Deduction[] = [];
  const seen = new Set<string>();
  for (let before = -1; before < earlier.length;) {
    before = earlier.length;
    for (const [, find] of rungs) {
      for (const found of find(board)) {
        if (Array.isArray(found) || found.placements) break;
        board.apply(found);
        earlier.push(found);
        for (const single of [...hiddenSingles(board), ...nakedSingles(board)]) {
          const name = [single.placements![0]!.cell, single.units].join();
          if (!seen.has(name)) yield leadingTo(single, earlier);
          seen.add(name);
        }
        yield;
      }
    }
  }
}

/** The path without its needless steps, and before it a shorter one to any digit, if one is found. */
export function* shortening(
  grid: readonly number[],
  shape: Shape,
  full: Deduction[],
): Work<Deduction[][]> {
  if (full.length === 1) return [full];
  const start = new Board(grid, shape);
  const first = yield* pruning(start, full);
  if (first.length <= SHORT_ENOUGH) return [first];
  let best = first;
  let weighed = 0;
  for (const path of pathsToSingles(start.copy(), rungsBeside(full, shape))) {
    yield;
    if (!path) continue;
    const pruned = yield* pruning(start, path);
    if (pruned.at(-1)?.placements && pruned.length < best.length) best = pruned;
    if (best.length <= SHORT_ENOUGH || ++weighed === MOST_WEIGHED) break;
  }
  return best === first ? [first] : [best, first];
}
