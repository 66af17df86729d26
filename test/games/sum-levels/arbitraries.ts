import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { of, oneOf, text } from '../../support/any.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    levels: text(2, 3),
    choices: text(2, 4),
    min: text(-2, 1),
    max: text(1, 2),
    rounds: text(1, 3),
    numbers: oneOf('', '', '1 1; 2 -3'),
  }),
  move: fc.oneof(
    oneOf('start', 'oops', 'check', 'check', 'next').map((type) => ({ type })),
    of('pick', { level: fc.nat(2), index: fc.nat(2) }),
  ),
  check({ phase, levels, target, picks, round, settings }) {
    expect(round).to.be.within(1, settings.rounds);
    if (phase === 'idle') return expect([levels, target, picks]).to.eql([[], null, []]);
    const everySum = levels.reduce(
      (sums, level) => sums.flatMap((sum) => level.map((n) => sum + n)),
      [0],
    );
    expect(everySum).to.include(target);
    const sum = picks.reduce((total, index, level) => total + levels[level][index], 0);
    expect(sum).not.to.be.NaN;
    if (phase !== 'picking') expect(sum === target).to.equal(phase === 'right');
  },
};
