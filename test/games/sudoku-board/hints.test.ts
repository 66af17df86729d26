import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { shapeOf, sizeOf } from '../../../src/games/sudoku-board/grid.js';
import { nextPlacement } from '../../../src/games/sudoku-board/hints.js';
import { explain, rate, solve, countSolutions } from '../../../src/games/sudoku-board/rules.js';
import { Board } from '../../../src/games/sudoku-board/techniques/board.js';
import { RELEASED_LADDER } from '../../../src/games/sudoku-board/techniques/ladder.js';
import { messages } from '../../../src/games/sudoku-board/messages.js';
import { TECHNIQUE_PUZZLES } from '../../../stories/sudoku-techniques.js';
import { CLASSIC_SOLVED, puzzlesAt, seeded, toGrid } from './puzzles.js';

const examples = Object.values(TECHNIQUE_PUZZLES).map(toGrid);

function expectSound({ technique, placements = [], eliminations = [] }, solution) {
  expect(placements.length + eliminations.length, technique).to.be.above(0);
  expect(
    placements.filter(({ cell, value }) => solution[cell] !== value),
    technique,
  ).to.eql([]);
  expect(
    eliminations.filter(({ cell, value }) => solution[cell] === value),
    technique,
  ).to.eql([]);
}

/** Whether the last step's digit is plain to see once the steps before it have been applied. */
function isForced(grid, steps) {
  const board = new Board(grid);
  for (const step of steps.slice(0, -1)) board.apply(step);
  const { technique, placements, units } = steps.at(-1);
  const [{ cell, value }] = placements;
  if (technique === 'naked-single') return board.notes[cell] === 1 << value;
  return board.cellsFor(units[0], value).join() === `${cell}`;
}

describe('a sudoku hint', () => {
  for (const [technique, puzzle] of Object.entries(TECHNIQUE_PUZZLES)) {
    it(`starts with ${technique} on that technique’s example`, () => {
      const grid = toGrid(puzzle);
      expect(countSolutions(grid)).to.equal(1);
      const steps = nextPlacement(grid);
      expect(steps[0].technique).to.equal(technique);
      for (const step of steps) expectSound(step, solve(grid));
    });
  }

  it('is empty for a full grid', () => {
    expect(nextPlacement(toGrid(CLASSIC_SOLVED))).to.eql([]);
  });

  it('names the cell, the unit and the digit of a last cell', () => {
    const found = { cell: 11, value: 2 };
    expect(nextPlacement(toGrid(CLASSIC_SOLVED).with(11, 0))).to.eql([
      {
        technique: 'last-cell',
        placements: [found],
        eliminations: [],
        cells: [11],
        candidates: [found],
        units: [1],
        digits: [2],
        claims: [],
      },
    ]);
  });

  it('has a value for every placeholder of its sentence', () => {
    for (const step of examples.flatMap((grid) => nextPlacement(grid))) {
      const values = {
        digit: true,
        digits: step.digits.length,
        unit: step.units.length,
        other: step.units.length > 1,
        cell: step.placements.length,
        first: step.claims.length,
        last: step.claims.length,
      };
      for (const [, name] of messages[`${step.technique}-why`].english.matchAll(/{(\w+)}/g))
        expect(values[name], `${step.technique} ${name}`).to.be.ok;
    }
  });

  it('gives a chain as claims, of which at least one of each linked pair is true', () => {
    const chains = puzzlesAt('expert', 10).flatMap((grid) =>
      explain(grid)
        .filter(({ claims }) => claims.length)
        .map(({ claims }) => {
          const solution = solve(grid);
          return claims.map((claim) => claim.some(({ cell, value }) => solution[cell] === value));
        }),
    );
    expect(chains.length).to.be.above(5);
    for (const truths of chains) {
      expect(truths.length % 2).to.equal(0);
      // A false claim makes the next true, and a true one makes the one after false.
      truths.slice(1).forEach((isTrue, i) => {
        expect(i % 2 ? !(truths[i] && isTrue) : truths[i] || isTrue).to.be.true;
      });
    }
  });

  it('leaves out the steps that its digit does not need', () => {
    const isShortened = (grid) =>
      nextPlacement(grid).length < explain(grid).findIndex((step) => step.placements.length) + 1;
    expect(examples.filter((grid) => nextPlacement(grid).length > 1).some(isShortened)).to.equal(
      true,
    );
  });

  const puzzles = [
    ...examples,
    ...puzzlesAt('expert', 10),
    ...puzzlesAt('hard', 10),
    ...puzzlesAt('expert', 3, 6),
    ...puzzlesAt('expert', 2, 4),
  ];

  /** A puzzle with a few right digits entered anywhere. */
  const anyPosition = fc
    .tuple(fc.constantFrom(...puzzles), fc.array(fc.nat(), { maxLength: 6 }))
    .map(([puzzle, cells]) => {
      const solution = solve(puzzle);
      const entered = cells.map((cell) => cell % puzzle.length);
      return {
        grid: puzzle.map((value, cell) => (entered.includes(cell) ? solution[cell] : value)),
        solution,
      };
    })
    .filter(({ grid }) => grid.includes(0));

  it('leads from any right position to one right digit, which its steps are enough to show', () => {
    const property = fc.property(anyPosition, ({ grid, solution }) => {
      const steps = nextPlacement(grid);
      for (const step of steps) expectSound(step, solution);
      expect(steps.map((step) => step.placements.length).join('')).to.match(/^0*1$/);
      expect(steps[0].technique === 'trial' || isForced(grid, steps)).to.equal(true);
      const { units } = shapeOf(sizeOf(grid));
      expect(steps.every((step) => step.units.every((unit) => units[unit]))).to.equal(true);
    });
    fc.assert(property, seeded(400));
  });

  it('never errs by any pattern on the board, whether or not it is the easiest', () => {
    const property = fc.property(anyPosition, ({ grid, solution }) => {
      const board = new Board(grid);
      for (const [, find] of RELEASED_LADDER) {
        for (const deduction of [...find(board)].flat()) expectSound(deduction, solution);
      }
    });
    fc.assert(property, seeded(100));
  });

  it('is rated 7.5 and expert where it takes a trial', () => {
    expect(rate(TECHNIQUE_PUZZLES.trial)).to.eql({ difficulty: 'expert', rating: 7.5 });
  });
});
