import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readAttributes } from '../../../src/kit/kernel/author-settings.js';
import { range } from '../../../src/kit/kernel/data.js';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { attempt, Problem } from '../../../src/kit/kernel/problem.js';
import { loadMatch } from '../../../src/engine.js';
import { drawRound, generatorFor, isClassic } from '../../../src/games/sum-levels/deal/draw.js';
import { inWords } from '../../../src/games/sum-levels/notation.js';
import { explainMiss } from '../../../src/games/sum-levels/slips.js';
import { sumLevels } from '../../../src/games/sum-levels/game.js';
import { countWays, termsOn, makesTarget } from '../../../src/games/sum-levels/round.js';
import { OPERATIONS, toNumber } from '../../../src/games/sum-levels/terms.js';
import { answer, exact, pathsThrough, rightPaths, started, stepsAlong } from './paths.js';

const KINDS = ['whole', 'tenths', 'hundredths', 'fractions'];
const seeded = (numRuns) => ({ seed: 2026, numRuns });
const settingsOf = (attributes) =>
  sumLevels.settle(readAttributes(sumLevels, attributes).settings, 0);
const draw = (random, number, settings) =>
  drawRound({ random, generator: generatorFor(settings), plan: [] }, number, settings);
const roundOf = (attributes, state = 1, number = 1) => draw(state, number, settingsOf(attributes));

describe('Sum Levels’ rounds dealt at random', () => {
  const bound = fc.oneof(
    fc.constant(''),
    fc.integer({ min: -4, max: 12 }),
    fc.constantFrom(-999, 100, 999),
  );
  const anyRound = fc
    .tuple(
      fc.record({
        operation: fc.constantFrom(...OPERATIONS, 'mixed'),
        kind: fc.constantFrom(...KINDS),
        tables: fc.constantFrom('', '', '7', '1 12 99'),
        levels: fc.integer({ min: 2, max: 8 }),
        choices: fc.integer({ min: 2, max: 8 }),
        min: bound,
        max: bound,
      }),
      fc.nat(),
      fc.integer({ min: 1, max: 50 }),
    )
    .map(([attributes, state, number]) => ({
      settings: attempt(() => settingsOf(attributes)),
      state,
      number,
    }))
    .filter(({ settings }) => !(settings instanceof Problem) && !isClassic(settings))
    .map(({ settings, state, number }) => ({
      settings,
      round: draw(state, number, settings),
    }));
  const always = (check) =>
    fc.assert(
      fc.property(anyRound, (each) => void check(each)),
      seeded(1500),
    );

  it('have an exact answer that divides evenly, and is not negative unless min is', () => {
    always(({ settings, round }) => {
      const steps = stepsAlong(round, round.answer);
      const [top, bottom] = steps.at(-1);
      expect(toNumber(round.target)).to.equal(Number(top) / Number(bottom));
      if (settings.min >= 0) expect(steps.every(([top]) => top >= 0)).to.be.true;
      const isWhole = settings.kind === 'whole' || !settings.tables;
      if (round.operation === 'divide' && isWhole)
        expect(steps.slice(1).every(([, bottom]) => bottom === 1n)).to.be.true;
    });
  });

  it('keep to min and max, but for a table’s number and a dividend', () => {
    always(({ settings: { min, max, tables, levels, choices }, round }) => {
      const isProduct = /multiply|divide/.test(round.operation);
      expect(round.levels.map(({ length }) => length)).to.eql(Array(levels).fill(choices));
      const bounded = round.levels
        .slice(round.operation === 'divide' ? 1 : 0)
        .flat()
        .map(toNumber);
      for (const value of bounded)
        if (!isProduct || !tables?.includes(value)) expect(value).to.be.within(min, max);
      if (round.operation === 'divide') expect(bounded).not.to.include(0);
      if (tables && isProduct)
        expect(termsOn(round, round.answer).some((term) => tables.includes(term))).to.be.true;
    });
  });

  it('have friendly denominators, and numbers that differ where the range allows', () => {
    always(({ settings: { kind, min, max, choices }, round }) => {
      const finest = { whole: 1n, tenths: 10n, hundredths: 100n, fractions: 120n }[kind];
      for (const level of round.levels) {
        for (const [, bottom] of level.map(exact)) {
          expect(finest % bottom).to.equal(0n);
          if (kind === 'fractions') expect(Number(bottom)).to.be.at.most(12);
        }
        if (max - min >= choices) expect(new Set(level.map(toNumber)).size).to.equal(choices);
      }
    });
  });

  it('never have a result past 10¹²', () => {
    always(({ round }) => {
      for (const index of range(round.levels[0].length)) {
        const result = stepsAlong(
          round,
          round.levels.map(() => index),
        ).at(-1);
        for (const part of result) expect(Math.abs(Number(part))).to.be.at.most(1e12);
      }
    });
  });

  it('take any path that makes the target, and count them', () => {
    for (const [state, kind] of KINDS.entries()) {
      for (const number of range(16)) {
        const round = roundOf(
          { operation: 'mixed', kind, min: -2, max: 3, levels: 4 },
          state,
          number + 1,
        );
        const right = pathsThrough(round).filter((path) => makesTarget(round, path));
        expect([right, countWays(round)]).to.eql([rightPaths(round), right.length]);
      }
    }
  });

  it('ask each fact of a table once before any comes again, beside its neighbours', () => {
    const attributes = { operation: 'multiply', tables: '7', levels: 2, min: 2, max: 12 };
    for (const state of [0, 12345, 2 ** 32 - 1]) {
      const rounds = range(11).map((i) => roundOf(attributes, state, i + 1));
      expect(rounds.map(({ target }) => target)).to.have.members(range(11).map((i) => 7 * (i + 2)));
      for (const { levels } of rounds)
        expect(levels.flat().some((n) => n === 6 || n === 8)).to.be.true;
    }
  });

  it('suit min and max to the operation, unless they are written, in a record too', () => {
    const rangeOf = (attributes) => {
      const { min, max } = loadMatch(started(attributes).save()).state.settings as never;
      return [min, max];
    };
    expect(rangeOf({})).to.eql([1, 3]);
    expect(rangeOf({ operation: 'multiply' })).to.eql([2, 10]);
    expect(rangeOf({ operation: 'multiply', min: '1', max: '3' })).to.eql([1, 3]);
    expect(rangeOf({ kind: 'fractions' })).to.eql([0, 1]);
  });

  it('can be dealt at every shape with min and max unwritten', () => {
    for (const operation of OPERATIONS.slice(0, 2))
      for (const kind of KINDS)
        expect(roundOf({ operation, kind, levels: 8, choices: 8 }).levels).to.have.length(8);
    expect(roundOf({ operation: 'mixed', levels: 8, choices: 8 }).levels).to.have.length(8);
  });
});

describe('Sum Levels’ own rounds', () => {
  it('are exact', () => {
    const match = started({
      questions: '0.1 1; 0,2 1 = 0.3 | 1/3 1; 1/6 1 = 1/2\ndivide: 1 2; 3 4 = 1/3',
    });
    for (const target of [0.3, 0.5, 1 / 3]) {
      expect(match.state.target).to.equal(target);
      answer(match, 0, 0);
      match.play({ type: 'next' });
    }
    expect(match.result).to.include({ score: 1, rounds: 3 });
  });

  it('may differ in shape and operation, and be typed in many ways', () => {
    const { state } = started({
      operation: 'subtract',
      rounds: '9',
      numbers: '1 2; 3 4',
      questions: ' Multiply :۶، ۷؛ ۰٫۵ ½ =٣ \r\n\r\n9, 8, 7;\t+1 .5 −2; 2/4 0.50 0;|',
    });
    expect(state).to.deep.include({
      operation: 'multiply',
      levels: [
        [6, 7],
        [0.5, 0.5],
      ],
      target: 3,
    });
    expect(state.settings).to.include({
      rounds: 2,
      questions: 'multiply: 6 7; 0.5 1/2 = 3 | 9 8 7; 1 0.5 -2; 2/4 0.5 0',
    });
  });

  it('read mixed numbers and thousands as they were meant', () => {
    for (const [typed, meant] of [
      ['1 1/2, 2 1/4; 1 1/4, 3 1/2', '3/2 9/4; 5/4 7/2'],
      ['1 1½; 3 4', '1 3/2; 3 4'],
      ['1 000, 2 000; 3, 4\u202f500', '1000 2000; 3 4500'],
    ])
      expect(settingsOf({ questions: typed }).questions).to.equal(meant);
  });

  it('find a target, and count its ways, each set of numbers once', () => {
    const term = fc.constantFrom(0, 1, 2, -2, 3, 6, 0.5, 0.25, '1/3', '-2/3', '2/4');
    const levels = fc.array(fc.array(term, { minLength: 3, maxLength: 3 }), {
      minLength: 2,
      maxLength: 5,
    });
    const property = fc.property(
      fc.constantFrom(...OPERATIONS),
      levels,
      term,
      (operation, levels, target) => {
        fc.pre(operation !== 'divide' || !levels.slice(1).flat().includes(0));
        const questions = `${operation}: ${levels.map((level) => level.join(' ')).join(';')} = ${target}`;
        const round = attempt(() => roundOf({ questions }));
        const numbersOf = (path) =>
          path.map((index, level) => exact(levels[level][index])).join(' ');
        const ways = new Set(rightPaths({ operation, levels, target }).map(numbersOf)).size;
        expect(round instanceof Problem ? 0 : countWays(round)).to.equal(ways);
      },
    );
    fc.assert(property, seeded(400));
  });

  it('draw an open target that suits a child, and under mixed an operation that works', () => {
    for (const state of range(20)) {
      expect(roundOf({ questions: 'divide: 7 12; 5 4' }, state).target).to.equal(3);
      expect(roundOf({ questions: 'subtract: 1 6; 5 9' }, state).target).to.equal(1);
      expect(
        roundOf({ operation: 'mixed', numbers: '6 7; 8 9', target: 56 }, state).operation,
      ).to.equal('multiply');
    }
  });

  for (const term of ['-999.99', '-98/99']) {
    it(`fit a record when there are 600 like ${term}`, () => {
      const level = Array(6).fill(term).join(' ');
      const match = started({
        questions: Array(50).fill(`subtract: ${level}; ${level} = 0`).join('|'),
        seed: '😀'.repeat(64),
      });
      while (!match.result) {
        answer(match, 5, 5);
        match.play({ type: 'next' });
      }
      expect(match.save().length).to.be.at.most(4096);
      expect(loadMatch(match.save()).state).to.eql(match.state);
    });
  }

  it('come back from a record as they were written', () => {
    const questions = 'divide: 0.000125 -1000000; 7/1000 2 | 0 1/1; 0.125 3 = 1.125';
    expect(loadMatch(started({ questions }).save()).state.settings).to.include({ questions });
  });
});

describe('Sum Levels’ settings that cannot work', () => {
  const many = (count, round) => Array(count).fill(round).join('|');
  const refusals: [object, RegExp][] = [
    [{ numbers: '0,5 1,5; 2,5 1,5' }, /^numbers=.*spaces or commas.*not both.*questions/],
    [{ numbers: '0,5, 1,5; 2,5, 1,5' }, /not both/],
    [{ tables: '7' }, /^tables="7".*operation="multiply"/],
    [{ operation: 'subtract', min: 5, max: 9 }, /^max="9".*at least 10.*min="5".*levels="3"/],
    [{ operation: 'divide', min: 0, max: 0 }, /^max="0".*other than 0/],
    [{ operation: 'multiply', levels: 5, max: 999 }, /^levels="5".*10¹²/],
    [{ operation: 'multiply', min: 20 }, /^min="20".*max="10"/],
    [{ operation: 'multiply', numbers: '2 3; 4 5', target: 6 }, /^target="6".*such as 8/],
    [{ operation: 'divide', numbers: '2 3; 4 0' }, /^numbers=.*other than 0/],
    [{ questions: '1 2; 3 4 | 1 2; 3 4 = 9' }, /^questions="1 2; 3 4 = 9".*such as 4. \(Round 2\)/],
    [{ questions: 'multiply: 1 9999999; 1 999999' }, /10¹².*Round 1/],
    [{ questions: '1/999983 1; 1/999979 1; 1/7 1' }, /10¹².*Round 1/],
    [{ questions: many(51, '1 2; 3 4') }, /up to 50 rounds and 600 numbers/],
    [{ questions: many(38, '1 2 3 4; '.repeat(4)) }, /up to 50 rounds and 600 numbers/],
    [{ questions: many(50, '123456.789 123456.789; '.repeat(6)) }, /fewer if they are long/],
    [{ questions: '1 1/0; 3 4' }, /in place of “1\/0”/],
    [{ questions: '1,000 2; 3 4' }, /in place of “1,000”/],
    [{ questions: '1,2,3; 4,5,6' }, /in place of “1,2,3”/],
    [{ questions: '1 000 2 000; 3 4' }, /in place of “000”/],
    [{ questions: '1 1e3; 3 4' }, /without “e”/],
    [{ questions: '1 2; 3 4 = 4 = 4' }, /without “=”/],
    [{ questions: '1 2\u0007; 3 4' }, /without “U\+0007”/],
    [{ numbers: '1 000, 2 000; 3, 4' }, /from −999 to 999/],
    ...['1 2', '1 2; 3', 'times: 1 2; 3 4', '1 2; 3 4 ='].map((questions): [object, RegExp] => [
      { questions },
      /^questions=.*2 to 8 levels/,
    ]),
  ];
  it('are named', () => {
    for (const [attributes, message] of refusals)
      expect(() => settingsOf(attributes), JSON.stringify(attributes)).to.throw(Problem, message);
  });

  it('do not include commas alone, or commas before spaces', () => {
    for (const numbers of ['1,2; 3,4', '1, 2; 3, 4'])
      expect(settingsOf({ numbers }).numbers.join(';')).to.equal('1,2;3,4');
  });
});

describe('Sum Levels’ words', () => {
  const english = new Localize();
  const misses = {
    'multiply: 6 7; 7 8 = 49': 'That makes 42, which is 7 too few.',
    'multiply: 3 1; 4 7 = 7':
      'That makes 12, which is 5 too many. It would work with +, but the sign is ×.',
    '2/5 3/5; 2/5 1/5 = 1': 'That makes 4 fifths, which is 1 fifth too few.',
    'divide: 22 21; 7 3 = 3': 'That does not divide exactly.',
    '5 1; -3 7 = 8': 'That makes 2, which is 6 too few. Check the minus signs.',
    'multiply: 3 0.3; 4 5 = 1.2': 'That makes 12, which is 10.8 too many. Check the decimal point.',
    '28 18; 14 9 = 32': 'That makes 42, which is 10 too many. Did you carry or borrow?',
    '1/2 1/12; 1/4 1/6 = 1/3':
      'That makes 3 quarters, which is 5 twelfths too many. Find a common denominator first.',
    '1/2 1/3; 1/4 1/3 = 2/3': 'That makes 3 quarters, which is 1 twelfth too many.',
    '1/8 3/8; 3/8 5/8 = 6/8': 'That makes 4 eighths, which is 2 eighths too few.',
  };
  it('say why the first numbers miss', () => {
    for (const [questions, words] of Object.entries(misses))
      expect(
        explainMiss(roundOf({ questions }), [0, 0], english).filter(Boolean).join(' '),
      ).to.equal(words);
  });

  it('say a fraction by its name, or else with “over”', () => {
    expect(['1/2', '-3/2', '7/20', '3/1'].map((term) => inWords(term, english))).to.eql([
      '1 half',
      '−3 halves',
      '7 over 20',
      '3 over 1',
    ]);
  });
});
