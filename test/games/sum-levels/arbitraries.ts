import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { of, oneOf, text } from '../../support/any.js';
import { pathsThrough } from './paths.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    levels: text(2, 3),
    choices: text(2, 4),
    min: text(-2, 1),
    max: text(1, 2),
    rounds: text(1, 3),
    numbers: oneOf('', '', '1 1; 2 -3'),
    operation: oneOf('add', 'add', 'multiply'),
    kind: oneOf('whole', 'whole', 'fractions'),
  }),
  move: fc.oneof(
    oneOf('start', 'oops', 'check', 'check', 'next').map((type) => ({ type })),
    of('pick', { level: fc.nat(2), index: fc.nat(2) }),
  ),
  check({ phase, operation, levels, target, picks, round, settings }) {
    expect(round).to.be.within(1, settings.rounds);
    if (phase === 'idle') return expect([levels, target, picks]).to.eql([[], null, []]);
    const valueOf = (path) =>
      path
        .map((index, level) => levels[level][index])
        .reduce((total, n) => (operation === 'add' ? total + n : total * n));
    const makesTarget = (path) => Math.abs(valueOf(path) - target) < 1e-9;
    expect(pathsThrough({ levels }).some(makesTarget)).to.be.true;
    expect(picks.every((index, level) => index in levels[level])).to.be.true;
    if (phase !== 'picking') expect(makesTarget(picks)).to.equal(phase === 'right');
  },
};
