import { expect } from '@open-wc/testing';
import { createMatch, loadMatch } from '../../../src/engine.js';
import { calculate, isPrime, landing, OPERATORS } from '../../../src/games/avoid-primes/board.js';
import { avoidPrimes } from '../../../src/games/avoid-primes/game.js';
import { isProof, proofOf } from '../../../src/games/avoid-primes/proof.js';
import { range, sum } from '../../../src/kit/kernel/data.js';
import { openMatch } from '../../../src/kit/kernel/match.js';

const ROLL = { type: 'roll' };
const prove = (factor) => ({ type: 'prove', factor });
const operate = (operator, answer?) => ({ type: 'operate', operator, answer });
const begin = (attributes) => createMatch('avoid-primes', { prove: '', ...attributes });

/** A whole game of going as far as is safe. Returns each question, and how it was answered. */
function playWith(answer, attributes) {
  const match = openMatch(avoidPrimes, begin(attributes).save());
  const asked = [];
  while (match.play(ROLL)) {
    const { question, dice, positions, turn } = match.position;
    const results = OPERATORS.map((operator) => calculate(dice, operator));
    if (question) {
      const isLanding = results.includes(question - positions[turn]);
      const factor = answer(question, isLanding);
      asked.push({ question, isLanding, isRight: isProof(question, factor) });
      match.play(prove(factor));
    }
    const landings = results.map((steps) => landing(positions[turn], steps));
    match.play(operate(OPERATORS[landings.indexOf(Math.max(...landings))]));
  }
  return asked;
}

const games = (answer, opponent) =>
  range(100).map((seed) => playWith(answer, { seed: `${seed}`, opponent }));
const shareOf = (asked, field) => asked.filter((one) => one[field]).length / asked.length;
const meanOf = (played, field) => sum(played.map((asked) => shareOf(asked, field))) / played.length;

/** Knows the multiples of 2 and 5, and guesses at the rest. */
const guessing = (guess) => (square, isLanding) =>
  [2, 5].find((factor) => square > factor && square % factor === 0) ?? guess(square, isLanding);

describe('Avoid Primes under prove', () => {
  it('takes any factor but 1 and the square itself, and 0 for a prime', () => {
    const rightFor = (square) => range(102).filter((factor) => isProof(square, factor));
    expect([91, 81, 100, 97, 2].map(rightFor)).to.eql([
      [7, 13],
      [3, 9, 27],
      [2, 4, 5, 10, 20, 25, 50],
      [0],
      [0],
    ]);
  });

  it('asks once, after the roll and before the operator', () => {
    const match = begin({ positions: '85 0', dice: '6 0' });
    expect([match.state.question, match.play(prove(7)), match.play(ROLL)]).to.eql([
      null,
      false,
      true,
    ]);
    expect([match.state.question, match.play(operate('sum'))]).to.eql([91, false]);
    const moves = [prove('7'), prove(7), prove(7), operate('sum')];
    expect(moves.map((move) => match.play(move))).to.eql([false, true, false, true]);
    expect(match.state).to.deep.include({ question: null, proved: [91] });
  });

  it('does not ask the computer', () => {
    const match = begin({ opponent: 'easy' });
    for (const move of [ROLL, prove(0), operate('sum'), ROLL]) match.play(move);
    expect(match.state).to.include({ turn: 'red', question: null });
  });

  it('multiplies the share of right proofs with that of right results', () => {
    const match = begin({ practice: '', positions: '85 52', dice: '6 0, 1 0, 3 5' });
    // prettier-ignore
    const moves = [
      ROLL, prove(500), operate('multiply', 0),
      ROLL, prove(0), operate('multiply', 1), operate('multiply', 0),
      ROLL, prove(31), operate('multiply', 15),
    ];
    for (const move of moves) expect(match.play(move)).to.be.true;
    expect(match.result).to.deep.include({
      proofs: { right: 2, asked: 3 },
      arithmetic: { right: 2, asked: 3 },
    });
    expect(match.result.score).to.be.closeTo(4 / 9, 1e-9);
  });

  it('asks about each of 2 to 100 once, if all are answered rightly, and then stops', () => {
    const match = begin({ seed: 'all' });
    const asked = range(101).map(() => {
      match.play(ROLL);
      const { question } = match.state;
      if (question) match.play(prove(proofOf(question)));
      expect(match.play(operate('subtract'))).to.be.true;
      return question;
    });
    expect(asked.slice(0, 99)).to.have.members(range(101).slice(2));
    expect(asked.slice(99)).to.eql([null, null]);
  });

  it('brings a missed square back, but not at once', () => {
    const played = games((square) => (isPrime(square) ? 3 : 0), 'human');
    const gaps = played.flatMap((asked) =>
      asked.map(({ question }, i) =>
        asked.slice(i + 1).findIndex((later) => later.question === question),
      ),
    );
    expect(Math.min(...gaps.filter((gap) => gap >= 0))).to.equal(4);
  });

  for (const opponent of ['human', 'easy']) {
    it(`mostly asks about a square that the roll can reach, against ${opponent}`, () => {
      expect(meanOf(games(proofOf, opponent), 'isLanding')).to.be.above(0.5);
    });

    for (const [rule, answer] of Object.entries({
      'knows 2 and 5, and calls the rest prime': guessing(() => 0),
      'knows 2 and 5, and says 3 for the rest': guessing(() => 3),
      'says 3 for what ends in 9': guessing((square) => (square % 10 === 9 ? 3 : 0)),
      'says 3 for what ends in 1 or 9': guessing((square) =>
        [1, 9].includes(square % 10) ? 3 : 0,
      ),
      'says 3 above 50': guessing((square) => (square > 50 ? 3 : 0)),
      'calls the landings prime, and says 3 elsewhere': guessing((_, isLanding) =>
        isLanding ? 0 : 3,
      ),
      'calls everything prime': () => 0,
    })) {
      it(`gives at most 65% to a pupil who ${rule}, against ${opponent}`, () => {
        expect(meanOf(games(answer, opponent), 'isRight')).to.be.at.most(0.65);
      });
    }
  }

  it('gives at most 65% to a pupil who guesses, but remembers every correction', () => {
    const played = range(100).map((seed) => {
      const seen = new Set();
      const recall = (square) => (seen.has(square) ? proofOf(square) : (seen.add(square), 0));
      return playWith(guessing(recall), { seed: `${seed}`, opponent: 'easy' });
    });
    expect(meanOf(played, 'isRight')).to.be.at.most(0.65);
  });

  it('opens the records that were saved, and asks what a seed asked', async () => {
    const url = new URL('../../fixtures/avoid-primes-proofs.json', import.meta.url);
    const { records, deals } = await (await fetch(url)).json();
    for (const { record, state, result } of records) {
      const match = loadMatch(record);
      expect(match.state).to.deep.include(state);
      expect(match.result).to.eql(result);
    }
    for (const { attributes, questions } of deals)
      expect(playWith(() => 0, attributes).map(({ question }) => question)).to.eql(questions);
  });
});
