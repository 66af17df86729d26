import { expect } from '@open-wc/testing';
import { Localize } from '../../src/kit/kernel/localize.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { endingOf, fileNameOf, orderOf, titleOf } from '../../src/site/builder/delivery/order.js';
import { draftOfLesson, lessonOf, readDraft, writeDraft } from '../../src/site/builder/draft.js';
import { asColumn, withoutColumn } from '../../src/site/builder/form/column.js';
import { pickLanguage } from '../../src/site/language.js';
import { presetOf, withPreset } from '../../src/site/presets.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';

const read = (query) => readDraft(new URLSearchParams(query));
const throughAddress = (draft) =>
  read(new URL(`https://example.org/#build?${writeDraft(draft)}`).hash.slice('#build'.length));
const english = new Localize();

describe('the builder’s address', () => {
  it('keeps any title and value as text', () => {
    for (const text of AWKWARD_TEXTS) {
      const answers = { title: text, address: text };
      const draft = { tag: 'sum-levels', attributes: { seed: text }, answers };
      expect(throughAddress(draft)).to.eql(draft);
    }
  });

  it('keeps a lesson whole', () => {
    for (const text of AWKWARD_TEXTS) {
      const steps = [
        { text },
        { text, game: 'sum-levels', attributes: { seed: text }, weight: 0, minimum: 50 },
      ];
      const lesson = { id: text, title: text, lang: 'fa', seed: text, passMark: 62.5, steps };
      expect(lessonOf(throughAddress(draftOfLesson(lesson)))).to.eql(lesson);
    }
  });

  it('takes only a game and what that game declares', () => {
    expect(read('game=script')).to.equal(undefined);
    expect(read('game=snake-game&goal=3&puzzle=1&onclick=x&__proto__=y')).to.eql({
      tag: 'snake-game',
      attributes: { goal: '3' },
      answers: {},
    });
    const steps = JSON.stringify([
      { game: 'snake-game', attributes: { goal: '3', onclick: 'x', cols: {} }, text: 7 },
      { game: 'script', attributes: { src: 'x' }, text: 'Read' },
      null,
    ]);
    expect(read({ game: 'game-lesson', steps }).steps).to.eql([
      { game: 'snake-game', attributes: { goal: '3' } },
      { text: 'Read', attributes: {} },
      { attributes: {} },
    ]);
    expect(read({ game: 'game-lesson', steps: steps.slice(0, -9) })).to.equal(undefined);
  });

  it('opens a bookmark of the first release', () => {
    const draft = read('game=snake-game&goal=10&where=moodle&pass-mark=80&scorm=2004&title=Apples');
    expect(orderOf(draft, 'scorm', english)).to.deep.include({
      tag: 'snake-game',
      attributes: { goal: '10' },
      format: 'scorm2004',
      passMark: 80,
      title: 'Apples',
    });
  });
});

describe('a download', () => {
  const packageOf = (tag, answers) => orderOf({ tag, attributes: {}, answers }, 'scorm', english);
  const passMarkOf = (tag, text) => packageOf(tag, { 'pass-mark': text }).passMark;

  it('reads a pass mark as people type it, and never guesses at one', () => {
    const marks = ['80', ' 80 %', '۸۰', '62,5', '٦٢٫٥', '', '0x10', 'half'];
    const expected = [80, 80, 80, 62.5, 62.5, undefined, NaN, NaN];
    expect(marks.map((text) => passMarkOf('sudoku-board', text))).to.eql(expected);
  });

  it('drops a pass mark that was left over from a game with a score', () => {
    expect(passMarkOf('color-race', '80')).to.equal(undefined);
  });

  it('is SCORM 1.2 with retries unless the author says otherwise', () => {
    expect(packageOf('sum-levels', {})).to.include({ format: 'scorm12', retry: true });
    expect(packageOf('sum-levels', { retry: 'false' }).retry).to.equal(false);
  });

  it('is named after its title, or else its game', () => {
    const names = ['../Week 1: <sums>', 'کلاس ۴', '"*"'].map((title) =>
      fileNameOf({ tag: 'sum-levels', title, format: 'html' }),
    );
    expect(names).to.eql(['week-1-sums.html', 'کلاس-۴.html', 'sum-levels.html']);
  });
});

describe('the ending', () => {
  for (const [query, ending] of [
    ['game=sum-levels&where=link', 'hand-in'],
    ['game=sum-levels&where=wordpress', 'share'],
    ['game=sum-levels&where=link&since=2026-01-01', 'share'],
    ['game=sum-levels&where=site&ending=hand-in', 'hand-in'],
    ['game=game-lesson&where=canvas', 'hand-in'],
    ['game=game-lesson&where=site&ending=share', 'none'],
  ])
    it(`is ${ending} for ${query}`, () => expect(endingOf(read(query))).to.equal(ending));
});

describe('a preset', () => {
  it('is known by its attributes, and gives the title, in every game', () => {
    for (const tag of TAGS) {
      for (const preset of CATALOG[tag].presets) {
        const attributes = withPreset(tag, preset, { theme: 'dark' });
        expect(presetOf(tag, attributes)).to.equal(preset);
        expect(titleOf({ tag, attributes, answers: {} }, english)).to.equal(
          english.text(...preset.name),
        );
      }
    }
  });

  it('replaces the game’s own settings, and gives no title once one of them is changed', () => {
    const [preset] = CATALOG['sudoku-board'].presets;
    const attributes = withPreset('sudoku-board', preset, { check: 'none', seed: 'a', lang: 'fr' });
    expect(attributes).to.eql({ ...preset.attributes, seed: 'a', lang: 'fr' });
    const changed = { tag: 'sudoku-board', attributes: { ...attributes, hints: '7' }, answers: {} };
    expect(titleOf(changed, english)).to.equal(undefined);
  });
});

describe('a column', () => {
  it('takes back only what it added', () => {
    for (const attributes of [{ size: '6' }, { 'storage-key': 'mine' }])
      expect(withoutColumn(asColumn(attributes))).to.eql(attributes);
  });
});

describe('the site’s language', () => {
  it('is the chosen one, or the first of the browser’s that we have, with its region', () => {
    expect(pickLanguage(undefined, ['nl-BE', 'fr-BE', 'en'])).to.equal('fr-BE');
    expect(pickLanguage(undefined, ['ja'])).to.equal('en');
    expect(pickLanguage('ar', ['en-US', 'ar-EG'])).to.equal('ar-EG');
    expect(pickLanguage('de', ['en-US'])).to.equal('de');
    expect(pickLanguage('constructor', ['es'])).to.equal('es');
  });
});
