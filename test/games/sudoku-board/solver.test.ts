import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Problem } from '../../../src/kit/kernel/problem.js';
import { checkPuzzle } from '../../../src/games/sudoku-board/check-puzzle.js';
import { conflicts, shapeOf } from '../../../src/games/sudoku-board/grid.js';
import { solutions } from '../../../src/games/sudoku-board/solver.js';
import { CLASSIC, CLASSIC_SOLVED, puzzlesAt, seeded, toGrid } from './puzzles.js';

const classic = toGrid(CLASSIC);
const empty = (size) => Array(size * size).fill(0);

/** Counts solutions in the most obvious way, to check the clever way against. */
function countSlowly(grid, limit) {
  const { size, peers } = shapeOf(Math.sqrt(grid.length));
  const cell = grid.indexOf(0);
  if (cell < 0) return 1;
  let count = 0;
  for (let digit = 1; digit <= size && count < limit; digit++) {
    if (peers[cell].some((peer) => grid[peer] === digit)) continue;
    count += countSlowly(grid.with(cell, digit), limit - count);
  }
  return count;
}

describe('a sudoku grid', () => {
  it('has rows, then columns, then boxes', () => {
    const { units } = shapeOf(4);
    expect([units[1], units[5], units[9]]).to.eql([
      [4, 5, 6, 7],
      [1, 5, 9, 13],
      [2, 3, 6, 7],
    ]);
  });

  it('has boxes three wide and two high at size 6', () => {
    expect(shapeOf(6).units[15]).to.eql([15, 16, 17, 21, 22, 23]);
  });

  it('marks both cells of a repeat in a row, column or box', () => {
    expect(conflicts(classic)).to.eql([]);
    expect(conflicts(classic.with(8, 7))).to.eql([4, 8]);
    expect(conflicts(classic.with(72, 4))).to.eql([36, 72]);
    expect(conflicts(classic.with(2, 6))).to.eql([2, 9]);
  });
});

describe('the sudoku solver', () => {
  it('solves the classic puzzle, proves it unique and leaves it untouched', () => {
    const grid = Object.freeze([...classic]);
    expect(solutions(grid, 2)).to.eql({ count: 1, first: toGrid(CLASSIC_SOLVED) });
  });

  it('finds all 288 grids of size 4', () => {
    expect(solutions(empty(4), Infinity).count).to.equal(288);
  });

  for (const size of [4, 6, 9]) {
    it(`stops at the limit on an empty grid of size ${size}`, () => {
      const { count, first } = solutions(empty(size), 7);
      expect(count).to.equal(7);
      expect(first).not.to.include(0);
      expect(conflicts(first)).to.eql([]);
    });

    it(`finds nothing when two givens clash at size ${size}`, () => {
      for (const peer of shapeOf(size).peers[0]) {
        expect(solutions(empty(size).with(0, 1).with(peer, 1), 2)).to.eql({
          count: 0,
          first: null,
        });
      }
    });

    it(`counts as plain backtracking does at size ${size}`, () => {
      const change = fc.tuple(
        fc.nat(size * size - 1),
        fc.oneof({ arbitrary: fc.constant(0), weight: 20 }, fc.nat(size)),
      );
      const changes = fc.array(change, { maxLength: 30, size: 'max' });
      const property = fc.property(
        fc.constantFrom(...puzzlesAt('easy', 10, size)),
        changes,
        (puzzle, edits) => {
          const grid = edits.reduce((edited, [cell, value]) => edited.with(cell, value), puzzle);
          const expected = conflicts(grid).length ? 0 : countSlowly(grid, 20);
          expect(solutions(grid, 20).count).to.equal(expected);
        },
      );
      fc.assert(property, seeded(200));
    });
  }

  it('finds the solutions of sparse grids whose first guesses lead nowhere', () => {
    for (const grid of [
      '000000738000102000000000000000000004000000000007000000000000100000080000000000320',
      '008009000000000000009100006000000000000000000000700000006900500901000004800060000',
      '100905000000001000090003000000500030003100000000009600400000000000000000000000000',
    ].map(toGrid)) {
      const { count, first } = solutions(grid, 50);
      expect(count).to.equal(50);
      expect(first.map((value, cell) => grid[cell] && value)).to.eql(grid);
      expect([first.includes(0), conflicts(first)]).to.eql([false, []]);
    }
  });

  it('finds none in a sparse grid whose contradiction takes many guesses to meet', () => {
    const grid = toGrid(
      '008000900610800000009000000001700400000000000040000006906000000800001000000070000',
    );
    expect(solutions(grid, 2)).to.eql({ count: 0, first: null });
  });

  it('sees that a nearly empty grid leaves a digit no place in its last box', () => {
    const givens = { 54: 1, 66: 1, 6: 1, 34: 1, 80: 2 };
    expect(solutions(Object.assign(empty(9), givens), 2).count).to.equal(0);
  });
});

describe('checking a sudoku', () => {
  it('gives the solution of a proper puzzle', () => {
    expect(checkPuzzle(classic).join('')).to.equal(CLASSIC_SOLVED);
  });

  const faults = {
    'two 6s in row 3': classic.with(23, 6),
    'two 4s in column 1': classic.with(72, 4),
    'two 6s in box 1': classic.with(2, 6),
    'no solution': classic.with(2, 1),
    'more than one solution': empty(6),
  };
  for (const [fault, grid] of Object.entries(faults)) {
    it(`reports ${fault}`, () => expect(() => checkPuzzle(grid)).to.throw(Problem, fault));
  }
});
