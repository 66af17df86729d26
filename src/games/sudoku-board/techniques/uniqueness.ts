// Take blank cells of which every unit holds two or none. If they held just two digits, those could
// be swapped for a second solution, so in a proper puzzle one of them holds something else. Only
// blank cells are used, which keeps this true whatever right digits a player has entered.
import { countBits, isSingle, lowest, members } from '../bits.js';
import { perShape } from '../grid.js';
import type { Board } from './board.js';
import type { Candidate, Deduction } from './step.js';
import { lockedSets } from './subsets.js';

const LONGEST_LOOP = 8;

/** Each cell's units as a set. They fit in 32 bits, since only basic shapes use these techniques. */
const unitSetsOf = perShape(({ unitsOf }) =>
  unitsOf.map((own) => own.reduce((set, unit) => set | (1 << unit), 0)),
);

/** The loops through `start` on its two digits, with few enough other candidates to be of use. */
function loopsFrom({ notes, shape }: Board, start: number): number[][] {
  const pair = notes[start]!;
  const loops: number[][] = [];
  const { units } = shape;
  const unitSets = unitSetsOf(shape);

  /** `first` and `second` are the units in which the loop so far has put each digit. */
  function extend(loop: number[], first: number, second: number): void {
    const exits = loop.filter((cell) => notes[cell] !== pair);
    if (exits.length > 2 && exits.some((cell) => countBits(notes[cell]! | notes[exits[0]!]!) > 3))
      return;
    if (first === second) loops.push(loop);
    if (first === second || loop.length === LONGEST_LOOP) return;
    const unit = lowest(first ^ second);
    const [present, missing] = first & (1 << unit) ? [first, second] : [second, first];
    for (const cell of units[unit]!) {
      if (pair & ~notes[cell]! || loop.includes(cell) || missing & unitSets[cell]!) continue;
      // A loop is found from its first two-digit cell only.
      if (cell < start && notes[cell] === pair) continue;
      extend([...loop, cell], present, missing | unitSets[cell]!);
    }
  }

  extend([start], unitSets[start]!, 0);
  return loops;
}

/** What follows from one of the `exits` holding a digit outside the pair. */
function* escapes(
  board: Board,
  exits: number[],
  pair: number,
): Generator<{
  eliminations: Candidate[];
  helpers?: number[];
  confined?: [unit: number, digit: number];
}> {
  const extras = exits.reduce((digits, cell) => digits | board.notes[cell]!, 0) & ~pair;
  // Type 1: the only exit must be taken.
  if (exits.length === 1) yield { eliminations: board.candidatesIn(exits, pair) };
  // Type 2: the exits have one extra digit, so one of them holds it.
  else if (isSingle(extras)) yield { eliminations: board.seenByAll(exits, lowest(extras)) };
  if (exits.length !== 2) return;

  const unitSets = unitSetsOf(board.shape);
  for (const unit of members(unitSets[exits[0]!]! & unitSets[exits[1]!]!)) {
    // Type 4: one exit holds a digit of the pair, so neither may hold the other digit.
    for (const digit of members(pair)) {
      if (countBits(board.places[unit]![digit]!) > 2) continue;
      yield {
        eliminations: board.candidatesIn(exits, pair ^ (1 << digit)),
        confined: [unit, digit],
      };
    }
    // Type 3: the exits act as one cell holding the extra digits, in a naked set.
    const others = board.shape.units[unit]!.filter((cell) => !exits.includes(cell));
    const sets = [extras, ...others.map((cell) => board.notes[cell]!)];
    for (const size of [2, 3, 4]) {
      for (const [chosen, digits] of lockedSets(sets, size)) {
        if (!(chosen & 1)) continue;
        const helpers = members(chosen >> 1).map((i) => others[i]!);
        const rest = others.filter((cell) => !helpers.includes(cell));
        yield { eliminations: board.candidatesIn(rest, digits), helpers };
      }
    }
  }
}

export function* uniqueLoops(board: Board): Generator<Deduction> {
  for (let start = 0; start < board.notes.length; start++) {
    const pair = board.notes[start]!;
    if (countBits(pair) !== 2) continue;
    for (const loop of loopsFrom(board, start)) {
      const exits = loop.filter((cell) => board.notes[cell] !== pair);
      for (const { eliminations, helpers = [], confined } of escapes(board, exits, pair)) {
        if (!eliminations.length) continue;
        const involved = [...loop, ...helpers];
        yield {
          technique: loop.length === 4 ? 'unique-rectangle' : 'unique-loop',
          rating: Math.min(48, 43 + loop.length / 2 + helpers.length) / 10,
          eliminations,
          cells: loop,
          candidates: [...board.candidatesIn(loop, pair), ...board.candidatesIn(helpers)],
          digits: members(pair),
          needsGone: ({ cell, value }) =>
            involved.includes(cell) ||
            (!!confined && value === confined[1] && board.isIn(confined[0], cell)),
        };
      }
    }
  }
}
