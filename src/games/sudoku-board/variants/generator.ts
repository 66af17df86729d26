// Makes variants and large grids. A puzzle is kept only once sound techniques have finished it,
// which also proves that it has one solution. What a seed deals is public, and depends on every
// file in this folder, the solver's order of guesses included.
import type { Random, Work } from '../../../kit/rules.js';
import type { Dealt, PuzzleKind } from '../generator.js';
import { shapeOf, type Grid, type Shape } from '../grid.js';
import type { Puzzle } from '../puzzle.js';
import { randomSolution, shuffled } from '../random-grids.js';
import { isSparse, type Difficulty } from '../rating.js';
import { Board } from '../techniques/board.js';
import { anyBlank, isTooEasy, working } from './grading.js';
import { CAGE_SIZES, killerFor } from './killer-generator.js';
import { CageCutter, randomRegions } from './layouts.js';
import { searching } from './search.js';

/** The share of cells that an easy or medium puzzle is given before any that it turns out to need. */
const FIRST_GIVENS = {
  classic: { easy: 0.56, medium: 0.39 },
  diagonal: { easy: 0.46, medium: 0.26 },
  jigsaw: { easy: 0.46, medium: 0.26 },
  killer: { easy: 0.3, medium: 0.08 },
};

/** A given stays if the solver needs more guesses than this to do without it. */
const DIGGING_GUESSES = { hard: 4, expert: 12 };

const opposite = (grid: Grid, cell: number) => grid.length - 1 - cell;

/** Pairs of opposite cells of the solution, at random. */
function scattered(solution: Grid, share: number, random: Random): Grid {
  const givens = solution.map(() => 0);
  const pairs = shuffled(Math.ceil(solution.length / 2), random);
  for (const cell of pairs.slice(0, Math.round(share * pairs.length))) {
    for (const each of [cell, opposite(givens, cell)]) givens[each] = solution[each]!;
  }
  return givens;
}

/** The solution, less every pair of opposite cells that a short search can do without. */
function* digging(shape: Shape, solution: Grid, mostGuesses: number, random: Random): Work<Grid> {
  let givens = solution;
  for (const cell of shuffled(Math.ceil(solution.length / 2), random)) {
    const fewer = givens.with(cell, 0).with(opposite(givens, cell), 0);
    const { count, gaveUp } = yield* searching(shape, fewer, { limit: 2, mostGuesses });
    if (count === 1 && !gaveUp) givens = fewer;
    yield;
  }
  return givens;
}

/** Adds a pair of givens wherever the difficulty's techniques come to a stop. */
function* easing(
  { puzzle, solution }: Dealt,
  shape: Shape,
  difficulty: Difficulty,
  random: Random,
): Work<void> {
  let board = new Board(puzzle.givens, shape);
  while (!(yield* working(board, difficulty))) {
    const blank = anyBlank(board.grid, random);
    for (const cell of [blank, opposite(solution, blank)]) {
      const value = (puzzle.givens[cell] = solution[cell]!);
      if (!board.grid[cell]) board.apply({ placements: [{ cell, value }] });
    }
    // The limit on chains is for the whole puzzle, so they are counted again from its start.
    if (difficulty === 'expert') board = new Board(puzzle.givens, shape);
  }
}

/** Every diagonal puzzle of a size has the same shape, which is built once. */
const emptyDiagonals: Record<number, Puzzle> = {};

function emptyPuzzle({ variant, size }: PuzzleKind, random: Random): Puzzle {
  const classic = shapeOf(size);
  const givens = classic.peers.map(() => 0);
  if (variant === 'diagonal') return (emptyDiagonals[size] ??= { givens, diagonals: true });
  return variant === 'jigsaw' ? { givens, regions: randomRegions(classic, random) } : { givens };
}

/** One try at a puzzle with this layout and solution. */
function* attempting(
  empty: Puzzle,
  solution: Grid,
  { variant, difficulty }: PuzzleKind,
  random: Random,
): Work<Puzzle | undefined> {
  const puzzle = { ...empty };
  let shape = shapeOf(empty);
  if (difficulty === 'hard' || difficulty === 'expert') {
    if (variant === 'killer') return yield* killerFor(solution, difficulty, random);
    puzzle.givens = yield* digging(shape, solution, DIGGING_GUESSES[difficulty], random);
    // Most tries fail here, and more givens could only make them easier.
    if (yield* isTooEasy(new Board(puzzle.givens, shape), difficulty)) return undefined;
  } else {
    puzzle.givens = scattered(solution, FIRST_GIVENS[variant][difficulty], random);
    if (variant === 'killer') {
      const cutter = new CageCutter(solution, random);
      cutter.cut(CAGE_SIZES[difficulty]);
      puzzle.cages = cutter.cages;
      shape = shapeOf(puzzle);
    }
  }
  yield* easing({ puzzle, solution }, shape, difficulty, random);
  if (difficulty === 'easy' || (difficulty === 'medium' && isSparse(shape, puzzle.givens)))
    return puzzle;
  return (yield* isTooEasy(new Board(puzzle.givens, shape), difficulty)) ? undefined : puzzle;
}

/** A random solution, or null: some layouts have none, and a new one costs less than a proof. */
function* filling(shape: Shape, { givens }: Puzzle, random: Random): Work<Grid | null> {
  if (shape.isBasic) return randomSolution(shape.size, random);
  return (yield* searching(shape, givens, { limit: 1, mostGuesses: givens.length, random })).first;
}

/** A solution is slow to make, so it is given several tries. */
const TRIES = 6;

export function* generatingVariant(kind: PuzzleKind, random: Random): Work<Dealt> {
  for (;;) {
    yield;
    const empty = emptyPuzzle(kind, random);
    const solution = yield* filling(shapeOf(empty), empty, random);
    for (let tries = 0; solution && tries < TRIES; tries++) {
      const puzzle = yield* attempting(empty, solution, kind, random);
      if (puzzle) return { puzzle, solution };
      yield;
    }
  }
}
