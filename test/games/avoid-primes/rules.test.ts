import { expect } from '@open-wc/testing';
import { range } from '../../../src/kit/kernel/data.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { Random } from '../../../src/kit/kernel/random.js';
import { createMatch } from '../../../src/engine.js';
import { calculate, isPrime, landing, OPERATORS } from '../../../src/games/avoid-primes/board.js';
import { operatorChances } from '../../../src/games/avoid-primes/chances.js';
import { avoidPrimes } from '../../../src/games/avoid-primes/game.js';
import { chooseOperator } from '../../../src/games/avoid-primes/opponent.js';
import { review } from '../../../src/games/avoid-primes/review.js';
import { winChance } from '../../../src/games/avoid-primes/rules.js';
import { chiSquared } from '../../support/property.js';

const roll = { type: 'roll' };
const operate = (operator, answer) => ({ type: 'operate', operator, answer });

function after(attributes, ...operators) {
  const match = createMatch('avoid-primes', attributes);
  for (const operator of operators)
    expect(match.play(roll) && match.play(operate(operator))).to.be.true;
  return match;
}

/** Plays a whole game, each side choosing by its own function of the position. */
function duel(seed, choose) {
  const match = openMatch(
    avoidPrimes,
    createMatch('avoid-primes', { seed: `${seed}`, opponent: 'easy' }).save(),
  );
  while (match.play(roll)) match.play(operate(choose[match.position.turn](match.position)));
  return match.result;
}
const bestOf = (values) => OPERATORS[values.indexOf(Math.max(...values))];
const furthest = ({ positions, dice }) =>
  bestOf(OPERATORS.map((op) => landing(positions.green, calculate(dice, op))));
const perfectly = ({ positions, dice }) =>
  bestOf(operatorChances(positions.green, positions.red, dice));
const computer = (level) => (position) => chooseOperator(position, level);
const mean = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

describe('Avoid Primes', () => {
  for (const [positions, dice, operator, green, red] of [
    ['0 0', '1 0', 'sum', 1, 0],
    ['0 0', '2 3', 'sum', 0, 0],
    ['25 36', '2 2', 'multiply', 0, 36],
    ['25 36', '4 0', 'divide', 0, 36],
    ['25 36', '0 0', 'divide', 0, 36],
    ['25 36', '2 5', 'divide', 25, 36],
    ['25 36', '3 2', 'divide', 26, 36],
    ['25 36', '6 5', 'sum', 36, 0],
    ['4 1', '1 6', 'subtract', 0, 1],
    ['76 85', '5 5', 'multiply', 0, 85],
    ['85 63', '3 5', 'multiply', 100, 63],
  ]) {
    it(`goes from ${positions} to ${green} ${red} when ${dice} are rolled and the choice is ${operator}`, () => {
      const { state } = after({ positions, dice }, operator);
      expect(state).to.deep.include({ positions: { green, red }, turn: 'red', dice: null });
    });
  }

  it('has 25 primes on the board, and 1 is not among them', () => {
    expect(range(101).filter(isPrime).join(' ')).to.equal(
      '2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97',
    );
  });

  it('takes one roll a turn, and no operator before it', () => {
    const match = after({});
    expect([operate('sum'), roll, roll].map((move) => match.play(move))).to.eql([
      false,
      true,
      false,
    ]);
  });

  it('ends on exactly 100, with no score between humans', () => {
    const match = after({ positions: '85 63', dice: '3 5' }, 'multiply');
    expect(match.result).to.eql({ winner: 'green', success: true, score: null });
    expect(match.play(roll)).to.be.false;
  });

  it('rolls all 49 pairs from 0 to 6 equally often', () => {
    const counts = range(49).fill(0);
    const match = after({ seed: 'dice' });
    for (let i = 0; i < 9800; i++) {
      match.play(roll);
      const [first, second] = match.state.dice;
      counts[first * 7 + second]++;
      match.play(operate('subtract'));
    }
    expect(counts).to.have.length(49);
    // With 48 degrees of freedom, fair dice exceed this once in a thousand.
    expect(chiSquared(counts)).to.be.below(84);
  });

  describe('solved', () => {
    it('gives the reference chances', () => {
      for (const [mover, other, chance] of [
        [0, 0, 0.521539],
        [25, 36, 0.462572],
        [85, 63, 0.672338],
        [99, 0, 0.825124],
      ]) {
        expect(winChance(mover, other)).to.be.closeTo(chance, 2e-6);
      }
      expect(operatorChances(48, 54, [1, 6]).map((chance) => chance.toFixed(4))).to.eql([
        '0.4252',
        '0.2201',
        '0.7433',
        '0.4535',
      ]);
    });

    it('gives, everywhere, the mean over all rolls of the best operator’s chance', () => {
      const squares = range(100).filter((square) => !isPrime(square));
      const rolls = range(49).map((i) => [i % 7, Math.floor(i / 7)]);
      const errors = squares.flatMap((mover) =>
        squares
          .filter((other) => other !== mover || !other)
          .map(
            (other) =>
              winChance(mover, other) -
              mean(rolls.map((dice) => Math.max(...operatorChances(mover, other, dice)))),
          ),
      );
      expect(Math.max(...errors.map(Math.abs))).to.be.below(1e-6);
    });

    it('refuses squares that no pawn can stand on', () => {
      for (const squares of [
        [7, 0],
        [4, 4],
        [-1, 0],
        [0, 101],
        [1.5, 0],
      ]) {
        expect(() => winChance(...squares)).to.throw(RangeError, `${squares[0]} and ${squares[1]}`);
      }
    });
  });

  describe('against the computer', () => {
    const games = (choose) => range(300).map((seed) => duel(seed, choose));

    it('lets a player who just goes as far as possible beat easy, but not perfect', () => {
      const wins = (level) =>
        mean(games({ green: furthest, red: computer(level) }).map(({ success }) => +success));
      expect(wins('easy')).to.be.above(0.7);
      expect(wins('perfect')).to.be.below(0.5);
    });

    it('gives full marks to perfect choices, won or lost', () => {
      const results = games({ green: perfectly, red: computer('perfect') });
      expect(new Set(results.map(({ score }) => score))).to.eql(new Set([1]));
      expect(new Set(results.map(({ success }) => success)).size).to.equal(2);
    });

    it('gives almost nothing to guessing', () => {
      const random = new Random(1);
      const results = games({ green: () => random.pick(OPERATORS), red: computer('easy') });
      expect(mean(results.map(({ score }) => score))).to.be.below(0.15);
    });

    it('scores 1 − L ÷ R', () => {
      const losses = [0.4252, 0.2201, 0.7433, 0.4535].map((chance) => 0.7433 - chance);
      // Green divides, red goes on to 90, green has no real choice but to stay, and red wins.
      const match = after(
        { positions: '48 54', dice: '1 6 6 6 0 0 5 5', opponent: 'easy' },
        'divide',
        'multiply',
        'sum',
        'sum',
      );
      const [stay, , , undefinedResult] = operatorChances(48, 90, [0, 0]);
      const expected = 1 - losses[3] / (mean(losses) + (stay - undefinedResult) / 4);
      expect(match.result).to.include({ winner: 'red', success: false });
      expect(match.result.score).to.be.closeTo(Math.max(0, expected), 1e-3);
    });

    it('rolls the same dice whoever plays and whatever they choose', () => {
      const rolls = (opponent, operator) => {
        const match = after({ seed: 'same', opponent });
        return range(6).map(
          () => [match.play(roll) && match.state.dice, match.play(operate(operator))][0],
        );
      };
      expect(rolls('easy', 'subtract')).to.eql(rolls('human', 'divide'));
    });

    it('numbers a costly choice among the player’s own moves', () => {
      const dice = `${'0 1 '.repeat(6)} 1 6`;
      const played = after(
        { positions: '48 54', dice, opponent: 'easy' },
        ...Array(6).fill('multiply'),
        'subtract',
      );
      expect(review(openMatch(avoidPrimes, played.save())).costliest[0]).to.include({
        move: 4,
        turn: 7,
      });
    });

    it('reviews the costliest choices of people only', () => {
      const played = after(
        { positions: '48 54', dice: '1 6 1 0', opponent: 'easy' },
        'subtract',
        'divide',
      );
      const { chances, costliest } = review(openMatch(avoidPrimes, played.save()));
      expect(chances).to.have.length(3);
      expect(chances[1]).to.be.closeTo(0.2201, 1e-4);
      expect(costliest.map(({ player, operator, best }) => [player, operator, best])).to.eql([
        ['green', 'subtract', 'multiply'],
      ]);
    });
  });

  describe('in practice', () => {
    it('wants an answer, and counts only the first wrong one of a turn', () => {
      const match = after({ positions: '85 63', dice: '3 0 1 4 5 5', practice: '' });
      const accepted = [
        roll,
        operate('multiply'),
        operate('multiply', 3),
        operate('multiply', 1e9),
        operate('multiply', null),
      ].map((move) => match.play(move));
      expect(accepted).to.eql([true, false, true, true, true]);
      expect(match.state).to.deep.include({
        positions: { green: 85, red: 63 },
        turn: 'green',
        dice: [3, 0],
      });
    });

    it('scores the share of right first answers, negative and undefined ones included', () => {
      const match = after({ positions: '85 63', dice: '1 4  3 0  3 6', practice: '' });
      const moves = [
        roll,
        operate('subtract', 3),
        operate('subtract', 4),
        operate('subtract', -3),
        roll,
        operate('divide', null),
        roll,
        operate('multiply', 18),
      ];
      for (const move of moves) expect(match.play(move)).to.be.true;
      expect(match.result).to.eql({
        winner: 'green',
        success: true,
        score: 2 / 3,
        arithmetic: { right: 2, asked: 3 },
      });
    });

    it('does not ask the computer', () => {
      const match = after({ dice: '1 0 2 2', practice: '', opponent: 'easy' });
      for (const move of [roll, operate('sum', 1), roll, operate('sum')])
        expect(match.play(move)).to.be.true;
      expect(match.state.positions).to.eql({ green: 1, red: 4 });
    });
  });
});
