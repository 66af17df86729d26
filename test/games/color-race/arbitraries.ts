import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dice, of, oneOf, text } from '../../support/any.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    cols: text(2, 20),
    rows: text(2, 6),
    dice: dice(1),
    humans: oneOf('none', 'green blue', ''),
    lab: oneOf('', 'off'),
    rules: oneOf('', 'rest nearer die half'),
    fair: oneOf('', 'off', 'off'),
  }),
  move: fc.oneof(
    { arbitrary: of('roll'), weight: 12 },
    of('finish'),
    of('check'),
    of('start-at', { player: oneOf('green', 'blue', 'pink'), square: oneOf(0, 1, 3, 19, 75, 76) }),
    of('give-rule', { player: oneOf('red', 'yellow'), rule: oneOf('die', 'rest', 'twice') }),
  ),
  check({ positions, turn, ranking, settings: { cols, rows, fair } }) {
    const homes = { green: 0, red: cols - 1, yellow: cols + rows - 2, blue: 2 * cols + rows - 3 };
    for (const [color, square] of Object.entries(positions)) {
      expect(square).to.be.within(0, 2 * (cols + rows) - 5);
      expect(ranking.includes(color)).to.equal(square === homes[color]);
    }
    expect(turn === null).to.equal(fair || ranking.length === 4);
    expect(ranking).not.to.include(turn);
  },
};
