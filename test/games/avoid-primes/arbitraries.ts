import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dice, of, oneOf } from '../../support/any.js';

const isPrime = (n) => n > 1 && Array.from({ length: n - 2 }, (_, i) => i + 2).every((d) => n % d);

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    positions: oneOf('0 0', '25 36', '85 63', '99 98'),
    dice: dice(0),
    opponent: oneOf('human', 'easy', 'perfect'),
    practice: oneOf('', 'off'),
    prove: oneOf('', 'off'),
  }),
  move: fc.oneof(
    of('roll'),
    of('prove', { factor: oneOf(0, 1, 2, 3, 7, -3, 500) }),
    of('operate', {
      operator: oneOf('sum', 'subtract', 'multiply', 'divide'),
      answer: oneOf(undefined, null, -1, 0, 1, 2, 6, 2.5, 500),
    }),
  ),
  check({ positions: { green, red }, dice, winner, question, proved }) {
    expect(proved).not.to.include(question);
    if (question !== null) expect([question > 1, dice !== null]).to.eql([true, true]);
    for (const square of [green, red])
      expect(square >= 0 && square <= 100 && !isPrime(square)).to.be.true;
    expect(green !== red || green === 0).to.be.true;
    for (const face of dice ?? []) expect(face).to.be.within(0, 6);
    expect(winner).to.equal(green === 100 ? 'green' : red === 100 ? 'red' : null);
  },
};
