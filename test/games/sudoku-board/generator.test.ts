import { expect } from '@open-wc/testing';
import { range } from '../../../src/kit/kernel/data.js';
import { hash, Random } from '../../../src/kit/kernel/random.js';
import { DIFFICULTIES } from '../../../src/games/sudoku-board/rating.js';
import { generating } from '../../../src/games/sudoku-board/generator.js';
import { nextPlacement } from '../../../src/games/sudoku-board/hints.js';
import { countSolutions, generate, rate, solve } from '../../../src/games/sudoku-board/rules.js';
import { puzzlesAt } from './puzzles.js';

const givensIn = (grid) => grid.filter(Boolean).length;

describe('the sudoku generator', () => {
  for (const size of [4, 6, 9]) {
    for (const difficulty of DIFFICULTIES) {
      it(`makes ${difficulty} puzzles of size ${size} with half-turn symmetry and one solution`, () => {
        for (const grid of puzzlesAt(difficulty, 15, size)) {
          expect(grid).to.have.length(size * size);
          expect(grid.map(Boolean)).to.eql(grid.map(Boolean).reverse());
          expect(countSolutions(grid)).to.equal(1);
          expect(rate(grid).difficulty).to.equal(difficulty);
        }
      });
    }
  }

  it('leaves at least 40 givens in an easy puzzle', () => {
    expect(Math.min(...puzzlesAt('easy', 50).map(givensIn))).to.be.at.least(40);
  });

  it('grades small puzzles by their number of givens', () => {
    const givens = (size) =>
      DIFFICULTIES.map((difficulty) => givensIn(generate({ difficulty, size, seed: 1 })));
    expect(givens(4)).to.eql([10, 8, 6, 4]);
    expect(givens(6)).to.eql([24, 20, 16, 12]);
  });

  it('makes expert puzzles that hints finish with no trial', () => {
    for (const grid of puzzlesAt('expert', 15)) {
      while (grid.includes(0)) {
        const { technique, placements } = nextPlacement(grid).at(-1);
        expect(technique).not.to.equal('trial');
        grid[placements[0].cell] = placements[0].value;
      }
    }
  });

  it('can pause after every pair of cells that it blanks', () => {
    expect([...generating('easy', 9, new Random(1))].length).to.be.above(20);
  });

  // Pages rely on a seed's puzzle for good. A change that fails this must be undone, not recorded.
  it('deals the same puzzles from a seed in every browser and release', () => {
    const deal = (difficulty, size) => generate({ difficulty, size, seed: 'week 1' }).join('');
    expect([
      ...DIFFICULTIES.map((difficulty) => deal(difficulty, 9)),
      deal('hard', 6),
      deal('easy', 4),
    ]).to.eql([
      '951307046034000190060900502092146000000000000000532410405009060028000950670403281',
      '000060080065007000027300900000054060081000450050730000004009270000800640070020000',
      '006830001009020000008007402700096000002000700000750003207300900000080300900071200',
      '000003120030058000100706500069000000000305000000000470004807006000690050073500000',
      '415000063000020501501020000150000632',
      '4013100230042401',
    ]);
  });

  // A change to a technique or a limit shows in only a few seeds of a hundred.
  it('deals the same from 200 seeds at every size and difficulty', function () {
    this.timeout(120_000);
    const digest = (difficulty, size) =>
      hash(
        range(200)
          .map((seed) => generate({ difficulty, size, seed }))
          .join(),
      );
    expect([4, 6, 9].map((size) => DIFFICULTIES.map((level) => digest(level, size)))).to.eql([
      [1843161485, 4118936434, 1578841545, 896009348],
      [456458556, 1312482449, 1676462893, 255904186],
      [117638585, 3022601795, 1225785348, 951560432],
    ]);
  });

  it('gives each difficulty of a seed a solution of its own', () => {
    for (const seed of range(20)) {
      const solved = DIFFICULTIES.map((difficulty) => solve(generate({ difficulty, seed })).join());
      expect(new Set(solved).size).to.equal(4);
    }
  });
});
