import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { of, oneOf, weighted } from '../../support/any.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc
    .record({
      kind: oneOf(
        { size: '4' },
        { size: '4' },
        { size: '6' },
        { size: '9' },
        ...['diagonal', 'jigsaw', 'killer'].map((variant) => ({ variant, size: '6' })),
      ),
      difficulty: oneOf('easy', 'medium'),
      check: oneOf('conflicts', 'mistakes', 'none'),
      hints: oneOf('', '', '2'),
    })
    .map(({ kind, ...others }) => ({ ...kind, ...others })),
  move: weighted(
    [40, of('set', { cell: fc.nat(17), value: fc.nat(5) })],
    [20, of('note', { cell: fc.nat(17), value: fc.nat(5) })],
    [40, oneOf('fill-notes', 'undo', 'undo', 'redo', 'hint', 'rewind').map((type) => ({ type }))],
    [10, of('color', { cell: fc.nat(17), value: fc.nat(5) })],
    [5, of('group', { count: fc.nat(4) })],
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
