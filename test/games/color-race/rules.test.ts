import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { range } from '../../../src/kit/kernel/data.js';
import { Random } from '../../../src/kit/kernel/random.js';
import { createMatch } from '../../../src/engine.js';
import {
  BluePlayer,
  Board,
  GreenPlayer,
  odds,
  Player,
  RedPlayer,
  YellowPlayer,
} from '../../../src/games/color-race/rules.js';
import { chiSquared, holds, seeds } from '../../support/property.js';

const sides = fc.integer({ min: 2, max: 20 });

/** Where each face of the die takes a player on the 7 × 5 track, which has 20 squares. */
const landings = (Kind, position, target) =>
  range(6).map((i) => {
    const player = new Kind(position, target, 7, 5);
    player.move(i + 1);
    return player.position;
  });

describe('Color Race', () => {
  it('moves green by the die, round past square 0', () => {
    expect(landings(GreenPlayer, 17, 0)).to.eql([18, 19, 0, 1, 2, 3]);
  });

  it('moves red by half of a 4, 5 or 6, rounded down', () => {
    expect(landings(RedPlayer, 10, 6)).to.eql([11, 12, 13, 12, 12, 13]);
  });

  it('moves yellow whichever way lands nearer its home', () => {
    expect(landings(YellowPlayer, 12, 10)).to.eql([11, 10, 9, 8, 7, 6]);
    expect(landings(YellowPlayer, 8, 10)).to.eql([9, 10, 11, 12, 13, 14]);
    // On a track of 8, a 6 towards home overshoots by more than a 6 away from it.
    const player = new YellowPlayer(2, 4, 3, 3);
    player.move(6);
    expect(player.isWinner()).to.be.true;
  });

  it('moves blue by 6 less the die', () => {
    expect(landings(BluePlayer, 0, 16)).to.eql([5, 4, 3, 2, 1, 0]);
  });

  it('lines each player up on the next one’s home', () => {
    const { players } = new Board(7, 5);
    expect(players.map(({ position, target, w, h }) => [position, target, w, h])).to.eql([
      [6, 0, 7, 5],
      [10, 6, 7, 5],
      [16, 10, 7, 5],
      [0, 16, 7, 5],
    ]);
    expect(players.map(({ constructor }) => constructor)).to.eql([
      GreenPlayer,
      RedPlayer,
      YellowPlayer,
      BluePlayer,
    ]);
    expect(players.every((player) => player instanceof Player)).to.be.true;
  });

  it('retires each winner, and prints them in order of arrival', () => {
    // On 2 × 2, everyone is three squares from home.
    const rolls = [1, 3, 2, 3, 2, 1];
    const board = new Board(2, 2, () => rolls.shift());
    const lines = [];
    board.play();
    board.printWinners((line) => lines.push(line));
    expect([lines, rolls]).to.eql([['red', 'blue', 'green', 'yellow'], []]);
  });

  it('refuses a board or a die that cannot be', () => {
    expect(() => new Board(1, 5)).to.throw(RangeError, '1 × 5');
    expect(() => odds(7, 2.5)).to.throw(RangeError, '7 × 2.5');
    expect(() => new Board(7, 5, () => 0).play()).to.throw(RangeError, 'not 0');
  });

  it('ranks a match as a Board does with the same rolls', () => {
    holds(
      [sides, sides, seeds],
      (cols, rows, seed) => {
        const match = createMatch('color-race', { cols: `${cols}`, rows: `${rows}`, seed });
        const rolls = [];
        while (match.play({ type: 'roll' })) rolls.push(match.state.die);
        const board = new Board(cols, rows, () => rolls.shift());
        board.play();
        expect(match.result).to.eql({
          success: true,
          score: null,
          ranking: board.winners.map(({ color }) => color),
        });
      },
      20,
    );
  });

  it('rolls 1 to 6 equally often', () => {
    const counts = range(6).fill(0);
    for (const seed of range(100)) {
      const match = createMatch('color-race', { seed: `${seed}` });
      while (match.play({ type: 'roll' })) counts[match.state.die - 1]++;
    }
    expect(Object.keys(counts)).to.have.length(6);
    // With 5 degrees of freedom, a fair die exceeds this once in a thousand.
    expect(chiSquared(counts)).to.be.below(20.5);
  });

  for (const [cols, rows, first, turns] of [
    [3, 3, [0.3284, 0.1497, 0.446, 0.0758], [6.717, 7.2, 3.818, 9.109]],
    [7, 5, [0.1796, 0.0839, 0.6668, 0.0698], [18.327, 18.152, 6, 22.427]],
    [10, 10, [0.1099, 0.0418, 0.8053, 0.0431], [33.427, 31.846, 7.361, 39.599]],
  ]) {
    it(`works out the reference odds on ${cols} × ${rows}`, () => {
      const found = odds(cols, rows);
      expect(found.first).to.have.keys('green', 'red', 'yellow', 'blue');
      Object.values(found.first).forEach((chance, i) =>
        expect(chance).to.be.closeTo(first[i], 1e-4),
      );
      Object.values(found.turns).forEach((mean, i) => expect(mean).to.be.closeTo(turns[i], 1e-3));
    });
  }

  it('has odds that add up to 1 and that races bear out, on any board', () => {
    holds(
      [sides, sides],
      (cols, rows) => {
        const { first } = odds(cols, rows);
        const random = new Random(cols * rows);
        const yellows = range(1500).filter(() => {
          const board = new Board(cols, rows, () => 1 + random.below(6));
          board.play();
          return board.winners[0].color === 'yellow';
        });
        expect(Object.values(first).reduce((a, b) => a + b)).to.be.closeTo(1, 1e-8);
        expect(yellows.length / 1500).to.be.closeTo(first.yellow, 0.05);
      },
      10,
    );
  });
});
