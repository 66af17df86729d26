import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { shapeOf } from '../../../src/games/sudoku-board/grid.js';
import { laddersOf, nextPlacement, toStep } from '../../../src/games/sudoku-board/hints.js';
import { puzzleOf } from '../../../src/games/sudoku-board/puzzle-text.js';
import { countSolutions, explain, solve } from '../../../src/games/sudoku-board/rules.js';
import { Board } from '../../../src/games/sudoku-board/techniques/board.js';
import { TECHNIQUE_PUZZLES, VARIANT_PUZZLES } from '../../../stories/sudoku-techniques.js';
import { puzzlesAt, seeded, toGrid } from './puzzles.js';
import { DrawnBoard } from './step-checker.js';
import { nameOf, ORDERS, playByHints, puzzleFor } from './variant-puzzles.js';

function expectTrue(steps, grid, shape, solution) {
  const board = new DrawnBoard(grid, shape);
  for (const step of steps) {
    try {
      board.follow(step);
    } catch (error) {
      throw new Error(`${grid.join()}: ${JSON.stringify(step)}`, { cause: error });
    }
    expect(step.placements.filter(({ cell, value }) => solution[cell] !== value)).to.eql([]);
    expect(step.eliminations.filter(({ cell, value }) => solution[cell] === value)).to.eql([]);
  }
}

/** Plays a puzzle by hints, checking each one. Returns the techniques met. */
function walk(puzzle) {
  const [shape, solution] = [shapeOf(puzzle), solve(puzzle)];
  const turns = playByHints(puzzle.givens, (grid) => nextPlacement(grid, shape, solution));
  for (const { grid, steps } of turns) expectTrue(steps, grid, shape, solution);
  return turns.flatMap(({ steps }) => steps.map(({ technique }) => technique));
}

/** A jigsaw whose solution also has cages, of two cells side by side, on half of its rows. */
function withCages(jigsaw) {
  const solution = solve(jigsaw);
  const cages = [0, 2, 4, 12, 14, 16, 24, 26].map((cell) => ({
    sum: solution[cell] + solution[cell + 1],
    cells: [cell, cell + 1],
  }));
  const puzzle = { ...jigsaw, cages };
  for (const cell of solution.keys()) {
    const givens = puzzle.givens.with(cell, 0);
    if (countSolutions({ ...puzzle, givens }) === 1) puzzle.givens = givens;
  }
  return puzzle;
}

describe('a sudoku hint as a walk-through', function () {
  this.timeout(60_000);

  it('is true at every step of hard classic puzzles', () => {
    const grids = [
      '254087010300560048869400700092050800435800009008290030026005480580040002040128000',
      '634987215185632974927541683012000390348200100069003400851020700293708540476005800',
      ...Object.values(TECHNIQUE_PUZZLES),
    ].map(toGrid);
    for (const givens of [...grids, ...puzzlesAt('expert', 20)]) walk({ givens });
  });

  for (const order of ORDERS) {
    it(`is true at every step of a ${nameOf(order)}, and needs no trial`, () => {
      expect(walk(puzzleFor(order))).not.to.include('trial');
    });
  }

  it('is true at every step where rules are combined', () => {
    for (const seed of [0, 1, 2, 3])
      walk(withCages(puzzleFor({ variant: 'jigsaw', size: 6, difficulty: 'hard' }, seed)));
  });

  for (const [technique, line] of Object.entries(VARIANT_PUZZLES)) {
    it(`starts with ${technique} on that technique’s example, and is true from there on`, () => {
      expect(walk(puzzleOf(line))[0]).to.equal(technique);
    });
  }

  /** A hard variant with a few right digits entered anywhere. */
  const anyPosition = fc
    .tuple(
      fc.constantFrom(
        ...ORDERS.filter(({ size, difficulty }) => size <= 9 && difficulty === 'expert'),
      ),
      fc.array(fc.nat(80), { maxLength: 10 }),
    )
    .map(([order, entered]) => {
      const puzzle = puzzleFor(order);
      const solution = solve(puzzle);
      const grid = puzzle.givens.map((value, i) => (entered.includes(i) ? solution[i] : value));
      return { grid, shape: shapeOf(puzzle), solution };
    });

  it('is true from any right position', () => {
    const property = fc.property(anyPosition, ({ grid, shape, solution }) =>
      expectTrue(nextPlacement(grid, shape), grid, shape, solution),
    );
    fc.assert(property, seeded(150));
  });

  it('never errs by any pattern in a variant, whether or not it is the easiest', () => {
    const property = fc.property(anyPosition, ({ grid, shape, solution }) => {
      const board = new Board(grid, shape);
      for (const [, find] of laddersOf(shape).all) {
        const steps = [...find(board)].flat().map((deduction) => toStep(board, deduction));
        const placed = steps.flatMap(({ placements }) => placements);
        const removed = steps.flatMap(({ eliminations }) => eliminations);
        expect(placed.filter(({ cell, value }) => solution[cell] !== value)).to.eql([]);
        expect(removed.filter(({ cell, value }) => solution[cell] === value)).to.eql([]);
      }
    });
    fc.assert(property, seeded(40));
  });

  it('never argues from uniqueness once a puzzle has another rule', () => {
    const givens = toGrid(TECHNIQUE_PUZZLES['unique-rectangle']);
    const given = givens.findIndex(Boolean);
    const cages = [{ sum: givens[given], cells: [given] }];
    const uses = (puzzle) =>
      explain(puzzle).some(({ technique }) => technique.startsWith('unique'));
    expect([uses({ givens }), uses({ givens, cages })]).to.eql([true, false]);
  });
});
