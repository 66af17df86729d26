import { expect } from '@open-wc/testing';
import { createMatch } from '../../../src/engine.js';
import { hash, Random } from '../../../src/kit/kernel/random.js';
import { generatingPuzzle } from '../../../src/games/sudoku-board/generator.js';
import { cleanPuzzle } from '../../../src/games/sudoku-board/parser/structure.js';
import { countSolutions, isComplete, rate } from '../../../src/games/sudoku-board/rules.js';
import { nameOf, ORDERS, puzzleFor } from './variant-puzzles.js';

const SEEDS = [0, 1, 2];

function isInOnePiece(cells, size) {
  const touch = (a, b) =>
    Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size !== 0);
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) for (const next of cells) if (touch(cell, next)) reached.add(next);
  return reached.size === cells.length;
}

describe('a generated sudoku variant', function () {
  this.timeout(60_000);

  it('is played to its end by hints of under ten steps, if it is a hard killer', () => {
    for (const seed of ['0', '1', '2', '3', '4', '5']) {
      const match = createMatch('sudoku-board', { variant: 'killer', difficulty: 'hard', seed });
      while (match.play({ type: 'hint' })) {
        const { cell, value, steps } = match.state.hint;
        expect(steps.length, seed).to.be.below(10);
        match.play({ type: 'set', cell, value });
      }
      expect(match.result.success).to.be.true;
    }
  });

  for (const order of ORDERS) {
    it(`is a proper ${nameOf(order)}`, () => {
      const { variant, size, difficulty } = order;
      for (const puzzle of SEEDS.map((seed) => puzzleFor(order, seed))) {
        const { givens, regions = [], cages = [], diagonals = false } = puzzle;
        expect(givens).to.have.length(size * size);
        expect(puzzle).to.eql(cleanPuzzle(puzzle));
        expect([diagonals, regions.length > 0, cages.length > 0]).to.eql(
          ['diagonal', 'jigsaw', 'killer'].map((name) => name === variant),
        );
        expect(countSolutions(puzzle)).to.equal(1);
        expect(rate(puzzle).difficulty).to.equal(difficulty);
        expect(givens.map(Boolean)).to.eql(givens.map(Boolean).reverse());

        const pieces = [
          ...cages.map(({ cells }) => cells),
          ...[...new Set(regions)].map((id) =>
            [...regions.keys()].filter((i) => regions[i] === id),
          ),
        ];
        expect(pieces.filter((cells) => !isInOnePiece(cells, size))).to.eql([]);
        if (variant !== 'killer') continue;
        expect(pieces.flat()).to.have.length(size * size);
        if (difficulty === 'easy' || difficulty === 'medium') continue;
        expect(givens.filter(Boolean)).to.eql([]);
        expect(pieces.filter((cells) => cells.length === 1)).to.eql([]);
      }
    });
  }

  it('comes with its solution, after many chances to pause', () => {
    const order = { variant: 'killer', size: 9, difficulty: 'expert' };
    const work = generatingPuzzle(order, new Random(1));
    let [step, pauses] = [work.next(), 0];
    for (; !step.done; step = work.next()) pauses++;
    expect(pauses).to.be.above(50);
    expect(isComplete({ ...step.value.puzzle, givens: step.value.solution })).to.equal(true);
  });

  it('is the same from a seed in every browser and release', () => {
    const digest = (order) => hash(JSON.stringify(SEEDS.map((seed) => puzzleFor(order, seed))));
    expect(ORDERS.map(digest)).to.eql([
      1011984067, 588480137, 3741957111, 1794150673, 1578427709, 564498421, 1811226598, 2693421149,
      243403704, 1706032418, 3807500532, 3390753068, 2831333427, 3277198605, 3206454307, 3955346749,
      2779473037, 3581649214, 1639452890, 3036805640, 1078204106, 223891518, 944008341, 97014102,
      2408058255, 3908137839, 2285247658, 2055106812, 4133115314, 3785716819, 1261464424,
      3929276557,
    ]);
  });
});
