// The ways in which a group's blank cells can make its sum out of their candidates.
import { lowest } from '../bits.js';
import { perShape } from '../grid.js';
import type { Board } from '../techniques/board.js';
import { setsWithSum } from './combinations.js';
import type { SumGroup } from './sums.js';

/** What a group still needs. */
export interface Remainder {
  group: SumGroup;
  blanks: number[];
  /** What the blanks must add up to. */
  left: number;
}

export interface Fillings {
  /** For each blank, the digits that it holds in some filling. */
  digits: number[];
  /** The sets of digits that the fillings use. */
  sets: number[];
}

/** A cage with more blanks has too many fillings to list, so only its sets of digits are tried. */
const MOST_LISTED = 4;

export function remainderOf({ grid }: Board, group: SumGroup): Remainder {
  const blanks = [];
  let left = group.sum;
  for (const cell of group.cells) {
    if (grid[cell]) left -= grid[cell];
    else blanks.push(cell);
  }
  return { group, blanks, left };
}

function bySets({ notes, shape }: Board, { blanks, left }: Remainder): Fillings {
  const available = blanks.reduce((digits, cell) => digits | notes[cell]!, 0);
  const sets = setsWithSum(shape.size, blanks.length, left).filter(
    (set) => !(set & ~available) && blanks.every((cell) => notes[cell]! & set),
  );
  const inAny = sets.reduce((digits, set) => digits | set, 0);
  return { digits: blanks.map(() => inAny), sets };
}

function byListing({ notes, shape }: Board, { blanks, left }: Remainder): Fillings {
  const digits = blanks.map(() => 0);
  const chosen = blanks.map(() => 0);
  const sets = new Set<number>();
  const earlierPeers = blanks.map((cell, i) =>
    blanks.flatMap((other, j) => (j < i && shape.peers[cell]!.includes(other) ? [j] : [])),
  );
  function fill(i: number, needed: number, set: number): boolean {
    if (i === blanks.length) return !!sets.add(set);
    let open = notes[blanks[i]!]!;
    for (const j of earlierPeers[i]!) open &= ~chosen[j]!;
    if (i === blanks.length - 1) open &= needed > 0 && needed <= shape.size ? 1 << needed : 0;
    let fitting = 0;
    for (; open; open &= open - 1) {
      const bit = (chosen[i] = open & -open);
      if (fill(i + 1, needed - lowest(bit), set | bit)) fitting |= bit;
    }
    digits[i]! |= fitting;
    return fitting !== 0;
  }
  fill(0, left, 0);
  return { digits, sets: [...sets] };
}

/** Each group's last answer, which holds until one of its cells loses a candidate. */
const lastAnswersOf = perShape(
  () => new Map<SumGroup, [notes: number[], left: number, fillings: Fillings]>(),
);

export function fillingsOf(board: Board, remainder: Remainder): Fillings {
  const { group, blanks, left } = remainder;
  const lastAnswers = lastAnswersOf(board.shape);
  const last = lastAnswers.get(group);
  if (last?.[1] === left && group.cells.every((cell, i) => board.notes[cell] === last[0][i]))
    return last[2];
  const fillings = (blanks.length > MOST_LISTED ? bySets : byListing)(board, remainder);
  lastAnswers.set(group, [group.cells.map((cell) => board.notes[cell]!), left, fillings]);
  return fillings;
}
