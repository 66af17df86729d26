import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt, Problem } from '../../src/kit/kernel/problem.js';
import { checkLesson, isScored, readLesson } from '../../src/tools/check-lesson.js';
import { MAX_LESSON_LENGTH, writeLesson } from '../../src/lesson/file.js';
import { holds } from '../support/property.js';

const SUMS = { game: 'sum-levels' };

describe('a lesson file', () => {
  it('needs only steps, and reads back as it was written', () => {
    const full = {
      id: 'week 3',
      title: '<b>هفتهٔ ۳</b>',
      lang: 'fa',
      seed: 'a',
      passMark: 62.5,
      steps: [
        { text: 'One\nTwo' },
        { ...SUMS, attributes: { rounds: '5' }, weight: 0.5, minimum: 40 },
      ],
    };
    for (const file of [{ steps: [SUMS] }, full])
      expect(readLesson(writeLesson(file))).to.eql(file);
  });

  it('may be written by hand, with numbers, nulls and a byte order mark', () => {
    const text =
      '\ufeff{"title":null,"seed":7,"passMark":"۷۰","steps":[{"game":"sum-levels","attributes":{"Rounds":5,"max":null}}]}';
    expect(readLesson(text)).to.eql({
      seed: '7',
      passMark: 70,
      steps: [{ ...SUMS, attributes: { rounds: '5' } }],
    });
  });

  const second = (step) => ({ steps: [SUMS, step] });
  // prettier-ignore
  const mistakes = [
    [[SUMS], 'needs a list named "steps"'],
    [{ steps: [] }, 'from 1 to 12 steps'],
    [{ steps: Array(13).fill(SUMS) }, 'from 1 to 12 steps'],
    [{ passmark: 70, steps: [SUMS] }, 'There is no "passmark" here'],
    [{ passMark: 101, steps: [SUMS] }, 'passMark="101" is not allowed'],
    [{ passMark: [], steps: [SUMS] }, 'passMark="[]" is not allowed'],
    [{ passMark: 50, steps: [{ game: 'color-race' }] }, 'none of its games has a score'],
    [{ lang: 'Persian!', steps: [SUMS] }, 'a language code'],
    [{ title: 'x'.repeat(201), steps: [SUMS] }, '"title" can have up to 200'],
    [{ id: 'x'.repeat(65), steps: [SUMS] }, 'up to 64 characters'],
    [second({ text: 'a', minimum: 50 }), 'Step 2: "minimum" needs a "game"'],
    [second({ game: 'color-race', minimum: 50 }), 'Step 2: This game has no score'],
    [second({ game: 'sudoku-board', attributes: { puzzle: '0234301221434320' }, minimum: 50 }), 'Step 2: Another try cannot raise'],
    [second({}), 'Step 2: A step needs some text'],
    [second({ text: ['a'] }), 'Step 2: "text" must be text'],
    [second({ game: 'chess' }), 'Step 2: game="chess" is not allowed'],
    [second({ text: 'a', attributes: { rounds: 5 } }), 'Step 2: "attributes" needs a "game"'],
    [second({ ...SUMS, weight: -1 }), 'Step 2: weight="-1" is not allowed'],
    [second({ ...SUMS, attributes: 'rounds=5' }), 'Step 2: "attributes" must be'],
    [second({ ...SUMS, attributes: { onclick: 'x' } }), 'Step 2: There is no "onclick" here'],
    [second({ ...SUMS, attributes: { rounds: 99 } }), 'Step 2: rounds="99" is not allowed'],
    [second({ game: 'sudoku-board', attributes: { puzzle: '0234301221434320\n1100000000000000' } }), 'Step 2: '],
    [{ steps: Array(12).fill({ ...SUMS, attributes: { rounds: 50, levels: 8, choices: 8 } }) }, /^Step \d: .* too large/],
  ];
  for (const [file, message] of mistakes) {
    it(`is refused with “${message}”`, () =>
      expect(() => readLesson(JSON.stringify(file))).to.throw(Problem, message));
  }

  it('is refused if it is cut short or too long', () => {
    expect(() => readLesson('{"steps":[')).to.throw('cannot be read as JSON');
    expect(() => readLesson(' '.repeat(MAX_LESSON_LENGTH + 1))).to.throw('200,000 characters');
  });

  it('is read or refused, whatever it holds', () => {
    const value = fc.jsonValue({ maxDepth: 2 });
    const step = fc.record(
      {
        text: value,
        game: fc.oneof(value, fc.constant(SUMS.game)),
        attributes: value,
        weight: value,
      },
      { requiredKeys: [] },
    );
    holds(
      [fc.record({ steps: fc.array(fc.oneof(step, value), { maxLength: 2 }), seed: value })],
      (file) => {
        const read = attempt(() => checkLesson(file));
        if (!(read instanceof Problem)) expect(readLesson(writeLesson(read))).to.eql(read);
      },
      300,
    );
  });

  it('has a score if one of its games has one that counts', () => {
    const steps = [[SUMS], [{ ...SUMS, weight: 0 }], [{ game: 'color-race' }], [{ text: 'a' }]];
    expect(steps.map((steps) => isScored({ steps }))).to.eql([true, false, false, false]);
  });
});
