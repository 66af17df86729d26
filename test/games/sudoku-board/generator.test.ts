import { expect } from '@open-wc/testing';
import { Random } from '../../../src/core/random.js';
import { DIFFICULTIES } from '../../../src/games/sudoku-board/difficulty.js';
import { generating } from '../../../src/games/sudoku-board/generator.js';
import { nextPlacement } from '../../../src/games/sudoku-board/hints.js';
import { countSolutions, generate, rate } from '../../../src/games/sudoku-board/rules.js';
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
      '106450200580900013090300865050082100060000020008740090645001030920003084003094601',
      '008950000000000509290008010510090006000806000800030072050400068907000000000071400',
      '020000030800407090001060002007800009100604007500002600300040800090108003010000060',
      '903000040000080010002004506000008470000413000064700000706500800020030000050000901',
      '120000000201035410041630503000000063',
      '0230041221400320',
    ]);
  });
});
