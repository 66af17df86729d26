// The classic techniques that hold in every shape, with each variant's own set among them.
import type { Shape } from '../grid.js';
import {
  RELEASED_LADDER,
  SINGLES,
  UNIQUENESS_RATING,
  type Ladders,
  type Rung,
} from '../techniques/ladder.js';
import { cagePointing, cageSums, lastBlanks, unusedCandidates } from './killer-techniques.js';
import { commonPeers, leftovers } from './region-techniques.js';
import { areaGroupsOf, cageGroupsOf, unitGroupsOf } from './sums.js';

const KILLER_SINGLES: Rung[] = [
  [1, (board) => lastBlanks(board, cageGroupsOf(board.shape))],
  [2.2, (board) => lastBlanks(board, unitGroupsOf(board.shape))],
];

export const CAGE_SUM: Rung = [2.4, (board) => cageSums(board, cageGroupsOf(board.shape))];

const KILLER_RUNGS: Rung[] = [
  CAGE_SUM,
  [2.5, (board) => unusedCandidates(board, cageGroupsOf(board.shape), Infinity)],
  [2.7, (board) => lastBlanks(board, areaGroupsOf(board.shape))],
  [2.9, (board) => cagePointing(board, cageGroupsOf(board.shape))],
  [5, (board) => unusedCandidates(board, unitGroupsOf(board.shape), 3)],
  [5.3, (board) => unusedCandidates(board, areaGroupsOf(board.shape), 2)],
  [5.6, (board) => unusedCandidates(board, areaGroupsOf(board.shape), 4)],
];

const byRating = (rungs: Rung[]) => rungs.sort(([a], [b]) => a - b);

function buildLadders(hasCages: boolean, isJigsaw: boolean, hasDiagonals: boolean): Ladders {
  const singles = hasCages ? KILLER_SINGLES : [];
  // Swapping two digits may break a diagonal, a region or a sum, so uniqueness proves nothing.
  const all = RELEASED_LADDER.filter(([rating]) => rating !== UNIQUENESS_RATING);
  if (hasCages) all.push(...singles, ...KILLER_RUNGS);
  if (isJigsaw) all.push([2.5, leftovers]);
  // Among boxes and lines alone, pointing and claiming find all that this does.
  if (hasCages || isJigsaw || hasDiagonals) all.push([2.9, commonPeers]);
  return { singles: byRating([...SINGLES, ...singles]), all: byRating(all) };
}

const built: Record<string, Ladders> = {};

export function laddersFor({ size, units, cages, isJigsaw }: Shape): Ladders {
  const rules = [cages.length > 0, isJigsaw, units.length > 3 * size] as const;
  return (built[rules.join()] ??= buildLadders(...rules));
}
