import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { range, sum } from '../../../src/kit/kernel/data.js';
import { finish } from '../../../src/kit/kernel/work.js';
import { conflicts, shapeOf } from '../../../src/games/sudoku-board/grid.js';
import * as rules from '../../../src/games/sudoku-board/rules.js';
import { solving } from '../../../src/games/sudoku-board/solver.js';
import { cageCombinations, searching } from '../../../src/games/sudoku-board/variants/index.js';
import { seeded, toGrid } from './puzzles.js';
import { puzzleFor } from './variant-puzzles.js';

const empty = (size) => Array(size * size).fill(0);

function countByBacktracking(grid, shape) {
  if (conflicts(grid, shape).length) return 0;
  const cell = grid.indexOf(0);
  if (cell < 0) return 1;
  return sum(range(shape.size).map((i) => countByBacktracking(grid.with(cell, i + 1), shape)));
}

describe('a sudoku’s shape', () => {
  it('has boxes four wide and three high at size 12, and the right peers at 12 and 16', () => {
    expect(shapeOf(12).units[24]).to.eql([0, 1, 2, 3, 12, 13, 14, 15, 24, 25, 26, 27]);
    const counts = (size) => [...new Set(shapeOf(size).peers.map(({ length }) => length))];
    expect([counts(12), counts(16)]).to.eql([[28], [39]]);
  });

  it('lists the falling diagonal, then the rising one', () => {
    expect(shapeOf({ givens: empty(4), diagonals: true }).units.slice(12)).to.eql([
      [0, 5, 10, 15],
      [3, 6, 9, 12],
    ]);
  });

  it('marks a repeat in a cage, a sum that is missed and one that leaves nothing', () => {
    const shape = shapeOf({ givens: empty(6), cages: [{ sum: 6, cells: [8, 9, 15] }] });
    const marked = (a, b, c) => conflicts(empty(6).with(8, a).with(9, b).with(15, c), shape);
    expect(marked(1, 2, 3)).to.eql([]);
    expect(marked(1, 0, 1)).to.eql([8, 15]);
    expect(marked(1, 2, 4)).to.eql([8, 9, 15]);
    expect(marked(2, 4, 0)).to.eql([8, 9]);
  });
});

describe('a cage’s combinations', () => {
  const cage = { sum: 10, cells: [0, 1, 2] };
  const listed = (...rest) => cageCombinations(cage, ...rest).map((set) => set.join(''));

  it('are the sets of different digits with its sum', () => {
    expect(listed(9)).to.eql(['127', '136', '145', '235']);
    expect(listed(6)).to.eql(['136', '145', '235']);
  });

  it('keep to the digits placed', () =>
    expect(listed(9, empty(9).with(1, 3))).to.eql(['136', '235']));
});

describe('the solver of any shape', function () {
  this.timeout(60_000);

  it('finds the 48 diagonal grids of size 4 and the 8,640 of size 6', () => {
    const count = (size) =>
      rules.countSolutions({ givens: empty(size), diagonals: true }, Infinity);
    expect([count(4), count(6)]).to.eql([48, 8640]);
  });

  it('counts as plain backtracking does, under any mix of rules', () => {
    const solution = toGrid('1234341243212143');
    const layouts = [
      '0011001122332233',
      '0001021122312333',
      '0000112211223333',
      '0111001220322333',
    ];
    const puzzles = fc
      .record({
        layout: fc.constantFrom(...layouts),
        diagonals: fc.boolean(),
        given: fc.array(fc.nat(15), { maxLength: 2 }),
        cageOf: fc.array(fc.nat(7), { minLength: 16, maxLength: 16 }),
        count: fc.nat(8),
        unstated: fc.nat(15),
      })
      .map(({ layout, diagonals, given, cageOf, count, unstated }) => ({
        givens: solution.map((digit, cell) => (given.includes(cell) ? digit : 0)),
        regions: toGrid(layout),
        diagonals,
        cages: range(count).flatMap((cage) => {
          const digits = solution.map((digit, cell) => cageOf[cell] === cage && digit);
          const cells = range(16).filter((i) => digits[i] && digits.indexOf(digits[i]) === i);
          const total = cage === unstated ? 0 : sum(cells.map((cell) => solution[cell]));
          return cells.length ? { sum: total, cells } : [];
        }),
      }));
    const counts = new Set();
    const property = fc.property(puzzles, (puzzle) => {
      const { count } = finish(solving(puzzle, Infinity));
      counts.add(count);
      expect(count).to.equal(countByBacktracking(puzzle.givens, shapeOf(puzzle)));
    });
    fc.assert(property, seeded(300));
    expect([...counts]).to.include.members([0, 1, 2]);
  });

  it('proves that an impossible layout has no solution', () => {
    const regions = toGrid(
      '000112333000122343500112343505112343555112444566222474566677477568887777666888888',
    );
    expect(rules.solve({ givens: empty(9), regions })).to.equal(null);
  });

  it('pauses in a long search, and says when it reaches its bound', () => {
    const work = searching(shapeOf(16), empty(16), { limit: Infinity, mostGuesses: 2000 });
    let [step, pauses] = [work.next(), 0];
    for (; !step.done; step = work.next()) pauses++;
    expect(pauses).to.be.above(10);
    expect(step.value.gaveUp).to.equal(true);
  });
});

describe('the sudoku rules module, given a variant', () => {
  const killer = () => puzzleFor({ variant: 'killer', size: 6, difficulty: 'hard' });

  it('takes it as an object or as text', () => {
    const text = JSON.stringify(killer());
    expect(rules.readPuzzles(text)).to.eql([killer()]);
    expect(rules.solve(text)).to.eql(rules.solve(killer()));
    expect(rules.countSolutions(killer().givens)).to.equal(2);
  });

  it('holds a value and a full grid to its rules', () => {
    const cages = [{ sum: 3, cells: [0, 1] }];
    const allowed = (puzzle, row, col) =>
      [1, 2, 3].filter((value) => rules.isValid(puzzle, row, col, value));
    expect(allowed({ givens: empty(6), cages }, 0, 0)).to.eql([1, 2]);
    expect(allowed({ givens: empty(6).with(0, 1), diagonals: true }, 5, 5)).to.eql([2, 3]);
    const solution = rules.solve(killer());
    const mirrored = solution.map((digit) => 7 - digit);
    const isComplete = (givens) => rules.isComplete({ ...killer(), givens });
    expect([solution, mirrored].map(isComplete)).to.eql([true, false]);
  });

  it('deals a classic puzzle as `generate` does', () => {
    const options = { difficulty: 'hard', seed: 'week 1' };
    expect(rules.generatePuzzle(options)).to.eql({ givens: rules.generate(options) });
  });

  it('names the option that is wrong', () => {
    expect(() => rules.generatePuzzle({ variant: 'samurai' })).to.throw('not "samurai"');
    expect(() => rules.generatePuzzle({ variant: 'killer', size: 16 })).to.throw('6 or 9');
    expect(() => rules.generate({ variant: 'killer' })).to.throw('Use generatePuzzle');
  });
});
