// Reasoning from sums: those of cages, and those that the rule of 45 gives.
import { sum } from '../../../kit/rules.js';
import { members } from '../bits.js';
import type { Board } from '../techniques/board.js';
import type { Candidate, Deduction } from '../techniques/step.js';
import { setsWithSum } from './combinations.js';
import { fillingsOf, remainderOf, type Remainder } from './fillings.js';
import { unitSum, type SumGroup } from './sums.js';

/** The fields of a step that say where its sum comes from. */
function workings({ shape }: Board, { group, blanks, left }: Remainder) {
  const isCage = group.kind === 'cage';
  return {
    cells: blanks,
    // A cage's step has no unit of its own, so it points to the box where the cage's blanks start.
    units: isCage ? [shape.unitsOf[blanks[0]!]![2]!] : group.units,
    cages: group.cages,
    sums: {
      units: group.units.length * unitSum(shape.size),
      cages: sum(group.cages.map((cage) => shape.cages[cage]!.sum)),
      placed: group.sum - left,
      left,
    },
  };
}

const union = (sets: number[]) => sets.reduce((digits, set) => digits | set, 0);

const LAST_BLANK = { cage: 'cage-last-cell', innies: 'innie', outies: 'outie' } as const;

function blanksIn({ grid }: Board, { cells }: SumGroup): number {
  let blanks = 0;
  for (const cell of cells) if (!grid[cell]) blanks++;
  return blanks;
}

/** A group with one blank, which takes what is left of the sum. */
export function lastBlanks(board: Board, groups: SumGroup[]): Deduction[] {
  const group = groups.find((each) => blanksIn(board, each) === 1);
  if (!group) return [];
  const remainder = remainderOf(board, group);
  const found = { cell: remainder.blanks[0]!, value: remainder.left };
  return [
    {
      technique: LAST_BLANK[group.kind],
      placements: [found],
      candidates: [found],
      needsGone: () => false,
      ...workings(board, remainder),
    },
  ];
}

/** The sets of digits that complete a cage, whatever its cells' candidates. */
function completions({ grid, shape }: Board, { group, blanks, left }: Remainder): number[] {
  let placed = 0;
  for (const cell of group.cells) placed |= 1 << grid[cell]!;
  return setsWithSum(shape.size, blanks.length, left).filter((set) => !(set & placed));
}

/** A digit that is in no set with a cage's sum leaves the cage. */
export function* cageSums(board: Board, cages: SumGroup[]): Generator<Deduction> {
  for (const cage of cages) {
    if (!blanksIn(board, cage)) continue;
    const remainder = remainderOf(board, cage);
    const sets = completions(board, remainder);
    const eliminations = board.candidatesIn(remainder.blanks, ~union(sets));
    if (!eliminations.length) continue;
    yield {
      technique: 'cage-sum',
      eliminations,
      candidates: board.candidatesIn(remainder.blanks, union(sets)),
      combinations: sets.map(members),
      needsGone: () => false,
      redo: (other) => [...cageSums(other, [cage])][0],
      ...workings(board, remainder),
    };
  }
}

/** Tells whether a candidate, were it still on the board, might allow one more filling. */
function wouldWiden(board: Board, remainder: Remainder): (candidate: Candidate) => boolean {
  const digits = remainder.group.kind === 'cage' ? union(completions(board, remainder)) : ~0;
  return ({ cell, value }) => remainder.blanks.includes(cell) && (digits & (1 << value)) !== 0;
}

/** A candidate goes if no way to make a group's sum uses it. */
export function* unusedCandidates(
  board: Board,
  groups: SumGroup[],
  mostBlanks: number,
): Generator<Deduction> {
  for (const group of groups) {
    const count = blanksIn(board, group);
    if (count < 2 || count > mostBlanks) continue;
    const remainder = remainderOf(board, group);
    const { blanks } = remainder;
    const { digits, sets } = fillingsOf(board, remainder);
    if (blanks.every((cell, i) => !(board.notes[cell]! & ~digits[i]!))) continue;
    yield {
      eliminations: blanks.flatMap((cell, i) => board.candidatesIn([cell], ~digits[i]!)),
      candidates: blanks.flatMap((cell, i) => board.candidatesIn([cell], digits[i])),
      needsGone: wouldWiden(board, remainder),
      redo: (other) => [...unusedCandidates(other, [group], count)][0],
      ...workings(board, remainder),
      // Innies and outies may repeat a digit, which a set cannot show.
      ...(group.kind === 'cage'
        ? { technique: 'cage-combination', combinations: sets.map(members) }
        : { technique: group.kind }),
    };
  }
}

/** A digit that a cage cannot do without leaves the cells that see all its places in the cage. */
export function* cagePointing(board: Board, cages: SumGroup[]): Generator<Deduction> {
  for (const cage of cages) {
    if (blanksIn(board, cage) < 2) continue;
    const remainder = remainderOf(board, cage);
    const { sets } = fillingsOf(board, remainder);
    for (const digit of members(sets.reduce((digits, set) => digits & set))) {
      const cells = remainder.blanks.filter((cell) => board.has(cell, digit));
      const eliminations = board.seenByAll(cells, digit);
      if (!eliminations.length) continue;
      yield {
        technique: 'cage-pointing',
        eliminations,
        candidates: board.candidatesIn(remainder.blanks),
        combinations: sets.map(members),
        digits: [digit],
        redo: (other) =>
          [...cagePointing(other, [cage])].find(({ digits }) => digits![0] === digit),
        needsGone: wouldWiden(board, remainder),
        ...workings(board, remainder),
        cells,
      };
    }
  }
}
