import { expect } from '@open-wc/testing';
import { readDraft, writeDraft } from '../../src/site/builder/draft.js';
import { fileNameOf, orderOf } from '../../src/site/builder/order.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';

const read = (query) => readDraft(new URLSearchParams(query));

describe('the builder’s address', () => {
  it('keeps any title and value as text', () => {
    for (const text of AWKWARD_TEXTS) {
      const answers = { title: text, address: text };
      const draft = { tag: 'sum-levels', attributes: { seed: text }, answers };
      const { hash } = new URL(`https://example.org/#build?${writeDraft(draft)}`);
      expect(read(hash.slice('#build'.length))).to.eql(draft);
    }
  });

  it('takes only a game and what that game declares', () => {
    expect(read('game=script')).to.equal(undefined);
    expect(read('game=snake-game&goal=3&puzzle=1&onclick=x&__proto__=y')).to.eql({
      tag: 'snake-game',
      attributes: { goal: '3' },
      answers: {},
    });
  });
});

describe('a download', () => {
  const passMarkOf = (tag, text) =>
    orderOf({ tag, attributes: {}, answers: { 'pass-mark': text } }, { kind: 'scorm' }).passMark;

  it('reads a pass mark as people type it, and never guesses at one', () => {
    const marks = ['80', ' 80 %', '۸۰', '62,5', '', '0x10', 'half'];
    const expected = [80, 80, 80, 62.5, undefined, NaN, NaN];
    expect(marks.map((text) => passMarkOf('sudoku-board', text))).to.eql(expected);
  });

  it('drops a pass mark that was left over from a game with a score', () => {
    expect(passMarkOf('color-race', '80')).to.equal(undefined);
  });

  it('is named after its title, or else its game', () => {
    const names = ['../Week 1: <sums>', 'کلاس ۴', '"*"'].map((title) =>
      fileNameOf({ tag: 'sum-levels', title, format: 'html' }),
    );
    expect(names).to.eql(['week-1-sums.html', 'کلاس-۴.html', 'sum-levels.html']);
  });
});
