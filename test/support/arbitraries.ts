// For each game: any settings that work, any move (legal or not), and what a valid state is.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';

const text = (min, max) => fc.integer({ min, max }).map(String);
const oneOf = fc.constantFrom;
const of = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const dice = (min) =>
  fc.array(fc.integer({ min, max: 6 }), { maxLength: 6 }).map((rolls) => rolls.join(' '));
const isPrime = (n) => n > 1 && Array.from({ length: n - 2 }, (_, i) => i + 2).every((d) => n % d);

export const junk = fc.oneof(
  fc.anything(),
  fc.record({
    type: oneOf('operate', 'turn', 'pick', 'set', 'note', '__proto__'),
    ...Object.fromEntries(
      ['operator', 'answer', 'direction', 'level', 'index', 'cell', 'value'].map((field) => [
        field,
        fc.anything(),
      ]),
    ),
  }),
);

export const GAMES = {
  'avoid-primes': {
    attributes: fc.record({
      positions: oneOf('0 0', '25 36', '85 63', '99 98'),
      dice: dice(0),
      opponent: oneOf('human', 'easy', 'perfect'),
      practice: oneOf('', 'off'),
    }),
    move: fc.oneof(
      of('roll'),
      of('operate', {
        operator: oneOf('sum', 'subtract', 'multiply', 'divide'),
        answer: oneOf(undefined, null, -1, 0, 1, 2, 6, 2.5, 500),
      }),
    ),
    check({ positions: { green, red }, dice, winner }) {
      for (const square of [green, red])
        expect(square >= 0 && square <= 100 && !isPrime(square)).to.be.true;
      expect(green !== red || green === 0).to.be.true;
      for (const face of dice ?? []) expect(face).to.be.within(0, 6);
      expect(winner).to.equal(green === 100 ? 'green' : red === 100 ? 'red' : null);
    },
  },

  'color-race': {
    attributes: fc.record({
      cols: text(2, 20),
      rows: text(2, 6),
      dice: dice(1),
      humans: oneOf('none', 'green blue', ''),
      lab: oneOf('', 'off'),
    }),
    move: of('roll'),
    check({ positions, turn, ranking, settings: { cols, rows } }) {
      const homes = { green: 0, red: cols - 1, yellow: cols + rows - 2, blue: 2 * cols + rows - 3 };
      for (const [color, square] of Object.entries(positions)) {
        expect(square).to.be.within(0, 2 * (cols + rows) - 5);
        expect(ranking.includes(color)).to.equal(square === homes[color]);
      }
      expect(turn === null).to.equal(ranking.length === 4);
      expect(ranking).not.to.include(turn);
    },
  },

  'snake-game': {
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
  },

  'sudoku-board': {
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
  },

  'sum-levels': {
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
  },
};
