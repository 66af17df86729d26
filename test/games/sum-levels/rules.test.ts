import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { range } from '../../../src/kit/kernel/data.js';
import { createMatch } from '../../../src/engine.js';
import { possibleSums } from '../../../src/games/sum-levels/rules.js';
import { waysToMake } from '../../../src/games/sum-levels/sums.js';
import { chiSquared, holds, seeds } from '../../support/property.js';
import { started } from './paths.js';

const everySum = (levels) =>
  levels.reduce((sums, level) => sums.flatMap((sum) => level.map((n) => sum + n)), [0]);

/** Picks and checks a path that makes the target, or one that does not. */
function answer(match, isRight) {
  const { levels, target } = match.state;
  const [first, second] = levels;
  const path = everySum(levels).findIndex((sum) => (sum === target) === isRight);
  match.play({ type: 'oops' });
  match.play({ type: 'pick', level: 0, index: Math.floor(path / first.length) });
  match.play({ type: 'pick', level: 1, index: path % second.length });
  match.play({ type: 'check' });
}

describe('Sum Levels', () => {
  it('is blank until Start, and then has three levels of three numbers from 1 to 3', () => {
    expect(createMatch('sum-levels').state).to.deep.include({
      phase: 'idle',
      levels: [],
      target: null,
      picks: [],
      round: 1,
    });
    const deals = range(30).map((seed) => started({ seed: `${seed}` }).state.levels);
    expect(new Set(deals.flat(2))).to.eql(new Set([1, 2, 3]));
    expect(deals[0].map(({ length }) => length)).to.eql([3, 3, 3]);
  });

  it('finds the same sums and ways as listing every path', () => {
    const level = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 4 });
    holds([fc.array(level, { minLength: 1, maxLength: 4 })], (levels) => {
      const sums = everySum(levels);
      expect(possibleSums(levels)).to.eql([...new Set(sums)].sort((a, b) => a - b));
      expect(waysToMake(sums[0], levels)).to.equal(sums.filter((sum) => sum === sums[0]).length);
    });
  });

  it('refuses levels that are not whole numbers', () => {
    for (const levels of [[[1.5, 2]], [[]], [[0, 1e9]]])
      expect(() => possibleSums(levels)).to.throw(RangeError, 'whole numbers');
  });

  it('deals a reachable target for any shape and range', () => {
    const side = fc.integer({ min: 2, max: 8 });
    const bound = fc.integer({ min: -999, max: 999 });
    holds([side, side, bound, bound, seeds], (levels, choices, a, b, seed) => {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      const { state } = started({
        levels: `${levels}`,
        choices: `${choices}`,
        min: `${min}`,
        max: `${max}`,
        seed,
      });
      expect(state.levels.flat().filter((n) => n >= min && n <= max)).to.have.length(
        levels * choices,
      );
      expect(possibleSums(state.levels)).to.include(state.target);
    });
  });

  it('draws the target evenly from the distinct sums, however many ways each has', () => {
    const counts = [0, 0, 0];
    for (const seed of range(900))
      counts[started({ numbers: '0 0 1; 0 0 1', seed: `${seed}` }).state.target]++;
    expect(chiSquared(counts)).to.be.below(13.8);
  });

  it('takes picks level by level, and a check only after the last', () => {
    const match = started({ numbers: '1 2; 3 4', target: '5' });
    const moves = [[1, 0], [0, 2], [0, 1], [0, 0], 'check', [1, 0], [2, 0], 'next', 'check'].map(
      (move) =>
        typeof move === 'string'
          ? { type: move }
          : { type: 'pick', level: move[0], index: move[1] },
    );
    expect(moves.map((move) => match.play(move))).to.eql([
      false,
      false,
      true,
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
    expect(match.result).to.include({ success: true, score: 1 });
  });

  it('gives the author’s round first, then its shape at random, and scores first checks', () => {
    const match = started({
      numbers: '10 20; 30 40',
      target: '60',
      rounds: '3',
      min: '-50',
      max: '-1',
      seed: 'a',
    });
    answer(match, false);
    expect(match.state.phase).to.equal('wrong');
    for (const round of [1, 2, 3]) {
      expect([match.state.round, match.result, match.state.levels.flat().length]).to.eql([
        round,
        null,
        4,
      ]);
      expect(match.state.levels.flat().every((n) => n < 0)).to.equal(round > 1);
      answer(match, true);
      match.play({ type: 'next' });
    }
    expect(match.result).to.include({ success: true, score: 2 / 3 });
  });
});
