import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { of, oneOf, text } from '../../support/any.js';

/** Any settings that work, any move (legal or not), and what a valid state is. */
export const arbitraries = {
  attributes: fc.record({
    cols: text(2, 6),
    rows: text(2, 5),
    rules: oneOf('classic', 'arcade'),
    walls: oneOf('wrap', 'wrap', 'solid'),
    goal: oneOf('', '', '3'),
    stepwise: oneOf('', 'off'),
  }),
  move: fc.oneof(of('step'), of('turn', { direction: oneOf('north', 'east', 'south', 'west') })),
  check({ snake, apple, moves, cols, rows, eaten }) {
    const gap = (a, b, size) => Math.min(Math.abs(a - b), size - Math.abs(a - b));
    const cells = snake.map(({ x, y }) => `${x},${y}`);
    expect(new Set(cells).size).to.equal(snake.length);
    expect(snake.every(({ x, y }) => x >= 0 && y >= 0 && x < cols && y < rows)).to.be.true;
    const isJoined = (cell, i) =>
      !i || gap(cell.x, snake[i - 1].x, cols) + gap(cell.y, snake[i - 1].y, rows) === 1;
    expect(snake.every(isJoined)).to.be.true;
    expect(moves.length).to.be.within(1, 8);
    expect(apple === null).to.equal(snake.length === cols * rows);
    if (apple && eaten) expect(cells).not.to.include(`${apple.x},${apple.y}`);
  },
};
