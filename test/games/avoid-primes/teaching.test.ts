import { expect } from '@open-wc/testing';
import { counted, encode } from '../../../src/kit/kernel/codec.js';
import { range } from '../../../src/kit/kernel/data.js';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { Problem } from '../../../src/kit/kernel/problem.js';
import { Random } from '../../../src/kit/kernel/random.js';
import { createMatch } from '../../../src/engine.js';
import { calculate, isPrime, landing, OPERATORS } from '../../../src/games/avoid-primes/board.js';
import { followUp } from '../../../src/games/avoid-primes/follow-up.js';
import { avoidPrimes } from '../../../src/games/avoid-primes/game.js';
import { questions } from '../../../src/games/avoid-primes/questions.js';
import { dealProblems, dealProofs } from '../../../src/games/avoid-primes/worksheet.js';

const english = new Localize();
const ROLL = { type: 'roll' };

/** Each turn is an operator, followed by the answers given for it. */
function played(attributes, ...turns) {
  const match = openMatch(avoidPrimes, createMatch('avoid-primes', attributes).save());
  for (const [operator, ...answers] of turns) {
    match.play(ROLL);
    for (const answer of answers.length ? answers : [undefined])
      expect(match.play({ type: 'operate', operator, answer })).to.exist;
  }
  return match;
}

const asked = (match) =>
  questions.answers(match).map((answer, i) => questions.describe(answer, i, match.saved, english));
const inBrief = (match) =>
  asked(match).map(({ prompt, answer, expected, isRight }) => [prompt, answer, expected, isRight]);
const missed = (match) =>
  questions
    .answers(match)
    .map((answer, index) => ({ answer, index, deal: match.saved }))
    .filter(({ index }) => !asked(match)[index].isRight);

describe('Avoid Primes’ questions', () => {
  const practised = () =>
    played(
      { practice: '', dice: '6 4, 3 0, 1 4, 2 2' },
      ['multiply', 20, 22, 24],
      ['divide', null],
      ['subtract', 3, -3],
      ['sum', 500, 4],
    );
  const chosen = () =>
    played(
      { opponent: 'easy', positions: '48 54', dice: '1 6, 0 0, 5 5' },
      ['sum'],
      ['sum'],
      ['multiply'],
    );

  it('are none in a plain game between two people', () => {
    expect(asked(played({}, ['sum'], ['sum']))).to.eql([]);
  });

  it('are each turn’s first answer in practice', () => {
    expect(inBrief(practised())).to.eql([
      ['6 × 4', '20', '24', false],
      ['3 ÷ 0', 'Undefined', 'Undefined', true],
      ['1 − 4', '3', '−3', false],
      ['2 + 2', '', '4', false],
    ]);
  });

  it('are green’s choices against the computer', () => {
    expect(inBrief(chosen())).to.eql([
      ['Green: 48. Red: 54. Green rolled 1 and 6.', '1 + 6', '1 × 6', false],
      ['Green: 55. Red: 54. Green rolled 5 and 5.', '5 × 5', '5 × 5', true],
    ]);
  });

  it('count any operator that is as good as the best as right', () => {
    for (const operator of ['sum', 'multiply'])
      expect(asked(played({ opponent: 'easy', dice: '2 2' }, [operator]))[0].isRight).to.be.true;
  });

  for (const [attributes, most] of [
    [{ practice: '' }, 45],
    [{ opponent: 'easy' }, 30],
    [{ practice: '', opponent: 'easy' }, 36],
  ]) {
    it(`only grow, tell the dice truly and stop at ${most} with ${JSON.stringify(attributes)}`, () => {
      const match = played({ seed: 'long', positions: '64 65', ...attributes });
      const random = new Random(1);
      let known = [];
      for (let turn = 0; turn < 70; turn++) {
        match.play(ROLL);
        const { dice } = match.position;
        const operator = random.pick(['subtract', 'divide']);
        if (attributes.practice && !match.isComputersTurn && random.below(2))
          match.play({ type: 'operate', operator: 'sum', answer: 36 });
        match.play({ type: 'operate', operator, answer: calculate(dice, operator) });
        const answers = questions.answers(match);
        expect(answers.slice(0, known.length)).to.eql(known);
        if (answers.length > known.length)
          expect(asked(match).at(-1).id.slice(-3)).to.equal(dice.join('-'));
        known = answers;
      }
      expect(known).to.have.length(most);
      expect(encode(known.flatMap(counted)).length).to.be.at.most(
        questions.maxLength(match.settings),
      );
    });
  }

  it('keep their places in a game whose earlier moves are gone', () => {
    const whole = played({ practice: '', dice: '6 4, 2 2' }, ['sum', 10]);
    const cut = openMatch(avoidPrimes, whole.save(1));
    cut.play(ROLL);
    cut.play({ type: 'operate', operator: 'sum', answer: 5 });
    expect(inBrief(cut)).to.eql([
      ['Earlier moves were not kept.', '?', '?', true],
      ['2 + 2', '5', '4', false],
    ]);
  });

  it('refuse an answer that the deal could not have had', () => {
    for (const [match, answer, index] of [
      [played({}), [0, 1], 0],
      [practised(), [4, 1], 0],
      [practised(), [0, 45], 0],
      [practised(), [0, 1], 1e9],
      [chosen(), [0, 7, 0], 0],
      [chosen(), [0, 100, 0], 0],
      [chosen(), [0, 4], 0],
    ])
      expect(() => questions.describe(answer, index, match.saved, english)).to.throw(Problem);
  });

  it('do not pass a quotient off as the whole result', () => {
    expect(inBrief(played({ practice: '', dice: '3 4' }, ['divide', 0]))).to.eql([
      ['What is 3 ÷ 4? Ignore any remainder.', '0', '0', true],
    ]);
  });

  it('begin each turn with its proof, and come again in a follow-up', () => {
    const match = played({
      prove: '',
      practice: '',
      opponent: 'easy',
      positions: '85 0',
      dice: '6 0',
    });
    for (const move of [
      ROLL,
      { type: 'prove', factor: 0 },
      { type: 'operate', operator: 'sum', answer: 6 },
    ])
      match.play(move);
    expect(asked(match).map(({ id }) => id)).to.eql(['prove-91', 'sum-6-0', 'choice-85-0-6-0']);
    expect(inBrief(match)[0]).to.eql([
      'Is 91 prime? If not, give a factor.',
      'Prime',
      '91 = 7 × 13',
      false,
    ]);
    const again = played(followUp(missed(match)));
    again.play(ROLL);
    expect(again.position.question).to.equal(91);
  });

  it('keep their opponent in a follow-up, and give the pupil each missed roll', () => {
    const attributes = { practice: '', opponent: 'perfect', dice: '6 4, 0 0, 2 2' };
    const match = played(attributes, ['multiply', 1, 24], ['sum'], ['sum', 1, 4]);
    const { opponent, practice, dice } = followUp(missed(match));
    expect([opponent, practice]).to.eql(['perfect', 'true']);
    expect(dice).to.match(/^6 4, \d \d, 2 2, \d \d$/);
  });

  it('come again in a follow-up', () => {
    expect(followUp(missed(practised()))).to.include({ practice: 'true', dice: '6 4, 1 4, 2 2' });
    const again = played(followUp(missed(chosen())), ['multiply']);
    expect(asked(again)[0]).to.include({ id: asked(chosen())[0].id, isRight: true });
  });
});

describe('Avoid Primes’ worksheet', () => {
  it('has ten problems with one answer each, and every operator is the answer to some', () => {
    for (const seed of range(50)) {
      const problems = dealProblems(new Random(seed));
      for (const { from, dice, operator, to } of problems) {
        const asFar = OPERATORS.filter((other) => landing(from, calculate(dice, other)) >= to);
        expect([asFar, from + calculate(dice, operator)]).to.eql([[operator], to]);
      }
      const counts = OPERATORS.map(
        (one) => problems.filter(({ operator }) => operator === one).length,
      );
      expect(counts).to.eql([3, 2, 3, 2]);
    }
  });

  it('asks for twelve proofs, half of them about squares that only look prime', () => {
    for (const seed of range(20)) {
      const squares = dealProofs(new Random(seed));
      const traps = squares.filter((square) => square % 2 && square % 5 && !isPrime(square));
      expect([new Set(squares).size, traps.length]).to.eql([12, 6]);
    }
  });
});
