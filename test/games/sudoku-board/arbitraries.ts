import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { of, oneOf, weighted } from '../../support/any.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    size: oneOf('4', '4', '6', '9'),
    difficulty: oneOf('easy', 'medium'),
    check: oneOf('conflicts', 'mistakes', 'none'),
    hints: oneOf('', '', '2'),
  }),
  move: weighted(
    [40, of('set', { cell: fc.nat(17), value: fc.nat(5) })],
    [20, of('note', { cell: fc.nat(17), value: fc.nat(5) })],
    [40, oneOf('fill-notes', 'undo', 'undo', 'redo', 'hint', 'rewind').map((type) => ({ type }))],
    [1, of('solve')],
  ),
  check({ givens, cells, notes, hint, hintsTaken, settings }) {
    expect(cells.length).to.equal(settings.size ** 2);
    const isSound = (digit, i) =>
      digit >= 0 &&
      digit <= settings.size &&
      (!givens[i] || givens[i] === digit) &&
      !(digit && notes[i].length);
    expect(cells.every(isSound)).to.be.true;
    if (hint) expect(!cells[hint.cell]).to.equal(hint.value > 0);
    expect(hintsTaken).to.be.at.least(0);
  },
};
