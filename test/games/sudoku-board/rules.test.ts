import { expect } from '@open-wc/testing';
import * as rules from '../../../src/games/sudoku-board/rules.js';
import { CLASSIC, CLASSIC_SOLVED, puzzlesAt, rowsOf, toGrid } from './puzzles.js';

const { countSolutions, explain, generate, isComplete, isValid, parsePuzzles, rate, solve } = rules;
const classic = toGrid(CLASSIC);
const solved = toGrid(CLASSIC_SOLVED);

describe('the sudoku rules module', () => {
  it('exports its ten functions and nothing else', () => {
    expect(Object.keys(rules).sort().join(' ')).to.equal(
      'countSolutions explain generate generatePuzzle isComplete isValid parsePuzzles rate readPuzzles solve',
    );
  });

  it('takes a puzzle as a flat grid, as text or as rows', () => {
    const withNulls = rowsOf(classic.map((value) => value || null));
    for (const puzzle of [classic, CLASSIC, withNulls]) expect(solve(puzzle)).to.eql(solved);
  });

  it('allows a value that no other cell of its row, column or box holds', () => {
    const allowed = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => isValid(classic, 0, 2, value));
    expect(allowed).to.eql([1, 2, 4]);
    expect(isValid(classic, 0, 0, 5), 'the value already in the cell').to.equal(true);
  });

  it('calls a grid complete only when it is full and valid', () => {
    expect([solved, classic, solved.with(0, 3)].map(isComplete)).to.eql([true, false, false]);
  });

  it('gives null for a puzzle with no solution', () => {
    expect(solve(classic.with(2, 1))).to.equal(null);
  });

  it('counts solutions up to two unless told otherwise', () => {
    const empty = Array(16).fill(0);
    expect([countSolutions(empty), countSolutions(empty, 5), countSolutions(classic, 5)]).to.eql([
      2, 5, 1,
    ]);
  });

  it('rates a puzzle by its hardest step', () => {
    expect(rate(solved.with(40, 0))).to.eql({ difficulty: 'easy', rating: 1 });
    expect(rate(classic)).to.eql({ difficulty: 'easy', rating: 1.2 });
  });

  it('explains a puzzle by steps that fill in its solution', () => {
    for (const puzzle of [classic, ...puzzlesAt('expert', 5)]) {
      const placements = explain(puzzle).flatMap((step) => step.placements);
      expect(placements).to.have.length(puzzle.filter((value) => !value).length);
      expect(placements.reduce((grid, { cell, value }) => grid.with(cell, value), puzzle)).to.eql(
        solve(puzzle),
      );
    }
  });

  it('will not rate or explain a puzzle that has no single solution', () => {
    expect(() => rate(Array(81).fill(0))).to.throw('more than one solution');
    expect(() => explain(classic.with(2, 1))).to.throw('no solution');
  });

  it('reads a seed as a number, as text or in Persian digits alike', () => {
    expect([generate({ seed: '12' }), generate({ seed: '۱۲' })]).to.eql(
      Array(2).fill(generate({ seed: 12 })),
    );
    expect(generate({ seed: 13 })).not.to.eql(generate({ seed: 12 }));
  });

  it('deals at random with no seed', () => {
    expect(generate()).not.to.eql(generate());
  });

  it('names the argument that is wrong', () => {
    expect(() => solve(undefined)).to.throw('must be an array or text, not undefined');
    expect(() => solve(classic.slice(1))).to.throw('not 80');
    expect(() => solve(classic.with(3, 10))).to.throw('Cell 3 must be a whole number from 0 to 9');
    expect(() => solve(rowsOf(classic).with(4, [1]))).to.throw('Row 5');
    expect(() => isValid(classic, 9, 0, 1)).to.throw('row must be');
    expect(() => countSolutions(classic, 0)).to.throw('limit must be');
    expect(() => generate({ difficulty: 'evil' })).to.throw('not "evil"');
    expect(() => generate({ size: 8 })).to.throw('size must be 4, 6, 9, 12 or 16');
    expect(() => parsePuzzles(81)).to.throw('Expected text');
  });
});
