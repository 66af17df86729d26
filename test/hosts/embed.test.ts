import { expect } from '@open-wc/testing';
import { openMatch } from '../../src/kit/kernel/match.js';
import { loadLanguage } from '../../src/locales/load.js';
import { Problem } from '../../src/kit/kernel/problem.js';
import { createMatch } from '../../src/engine.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { FOR_PAGES_ONLY } from '../../src/runtime/standalone/placeholders.js';
import {
  attributeNames,
  checkEmbed,
  fieldsOf,
  hasScore,
  isOnlyOneTry,
  titleOf,
  withEverySetting,
} from '../../src/tools/embed.js';
import { cautionsFor, checkOrder } from '../../src/tools/pack.js';
import { mount } from '../support/browser/stage.js';

describe('an embed', () => {
  for (const tag of TAGS) {
    it(`of ${tag} takes the attributes that the element does, each with a label`, () => {
      const observed = customElements.get(tag).observedAttributes;
      expect(attributeNames(tag)).to.have.members([
        ...observed.filter((name) => !FOR_PAGES_ONLY.includes(name)),
        'lang',
      ]);
      for (const { label, help } of fieldsOf(tag)) expect(label && help).to.be.a('string');
    });
  }

  const bad = [
    ['snake-game', { cols: '99' }],
    ['sum-levels', { min: '5' }],
    ['color-race', { theme: 'pink' }],
    ['sudoku-board', { puzzle: '1100000000000000' }],
  ];
  for (const [tag, attributes] of bad) {
    it(`with ${JSON.stringify(attributes)} is refused in the element’s own words`, async () => {
      const { error } = await mount(tag, attributes);
      expect(error).to.be.a('string');
      expect(() => checkEmbed({ tag, attributes })).to.throw(error);
    });
  }

  const variants = [
    ...TAGS.map((tag) => [tag, {}]),
    ['avoid-primes', { opponent: 'easy' }],
    ['avoid-primes', { practice: '' }],
    ['snake-game', { goal: '2', cols: '3', rows: '2' }],
    ['color-race', { humans: ' ' }],
    ['sum-levels', { numbers: '1 2; 3 4' }],
    ['sudoku-board', { puzzle: '1030040221000021' }],
  ];
  for (const [tag, given] of variants) {
    const attributes = { ...given, seed: 'a' };

    it(`of ${tag} with ${JSON.stringify(given)} knows whether it has a score`, () => {
      const { game, position, settings } = openMatch(
        CATALOG[tag].game,
        createMatch(tag, attributes).save(),
      );
      expect(hasScore({ tag, attributes })).to.equal(
        game.result(position, settings).score !== null,
      );
    });

    it(`of ${tag} with ${JSON.stringify(given)} is the same game with every setting written`, () => {
      const written = withEverySetting({ tag, attributes }).attributes;
      expect(createMatch(tag, written).state).to.deep.equal(createMatch(tag, attributes).state);
    });
  }
});

describe('an embed’s deals', () => {
  const [A, B] = ['1030040221000021', '0204301001404020'];
  const cases = [
    ['sudoku-board', { puzzle: A }, true],
    ['sudoku-board', { puzzle: `${A}\n${B}` }, false],
    ['sum-levels', { numbers: '1 2; 1 2', target: '2' }, true],
    ['sum-levels', { numbers: '1 2; 1 2' }, false],
    ['sum-levels', { questions: '1 2; 1 2 = 2 | 3 4; 5 6 = 8' }, true],
    ...TAGS.map((tag) => [tag, { seed: 'a' }, false]),
  ];
  for (const [tag, attributes, isOne] of cases) {
    it(`are ${isOne ? 'all one' : 'many'} in ${tag} with ${JSON.stringify(attributes)}`, () => {
      expect(isOnlyOneTry({ tag, attributes }, false)).to.equal(isOne);
    });
  }
});

describe('an embed’s title', () => {
  it('is the author’s, or else a name in the embed’s own language', async () => {
    await Promise.all(['fr', 'fa'].map(loadLanguage));
    const lesson = (more) => ({ tag: 'game-lesson', lesson: { steps: [], ...more } });
    expect(titleOf(lesson({ title: 'Week\n3' }))).to.equal('Week 3');
    expect(titleOf(lesson({ title: 'Week 3' }), 'Other')).to.equal('Other');
    expect(titleOf(lesson({ lang: 'fr' }))).to.equal('Leçon');
    expect(titleOf({ tag: 'sudoku-board', attributes: { lang: 'fa' } })).to.equal('سودوکو');
  });
});

describe('an order for a package', () => {
  const order = { tag: 'sum-levels', attributes: {}, format: 'scorm12' };
  const refused = [
    [{ passMark: -1 }, 'from 0 to 100'],
    [{ passMark: NaN }, /^The pass mark must be a number from 0 to 100\.$/],
    [{ days: 0 }, 'whole number from 1 to 60'],
    [{ days: 2.5 }, 'whole number from 1 to 60'],
    [{ days: 3 }, 'that has an adaptive game'],
    [{ players: 'ask' }, 'does not ask who is playing'],
    [{ passMark: 100.5 }, 'from 0 to 100'],
    [{ passMark: 50, format: 'html' }, 'needs a SCORM package'],
    [{ passMark: 0, tag: 'color-race' }, 'this Color Race has none'],
    [{ passMark: 50, tag: 'avoid-primes' }, 'Choose a computer opponent, practice or proof'],
    [{ title: 'x'.repeat(201) }, 'up to 200 characters'],
  ];
  for (const [change, message] of refused) {
    it(`is refused with “${message}” for ${Object.keys(change)}`, () => {
      expect(() => checkOrder({ ...order, ...change })).to.throw(Problem, message);
    });
  }

  const cautions = [
    [{ passMark: 70 }, []],
    [{ passMark: 0.7 }, ['markIsFraction']],
    [{ tag: 'color-race' }, []],
    [{ tag: 'color-race', format: 'scorm2004' }, ['noScoreIn2004']],
    [{ passMark: 70, attributes: { numbers: '1 2; 1 2', target: '2' } }, ['noSecondChance']],
    [{ passMark: 70, retry: true, attributes: { numbers: '1 2; 1 2', target: '2' } }, []],
  ];
  for (const [change, names] of cautions) {
    it(`draws ${names[0] ?? 'no caution'} for ${JSON.stringify(change)}`, () => {
      expect(cautionsFor({ ...order, ...change }).map(([{ name }]) => name)).to.eql(names);
    });
  }

  it('may have a pass mark of 0 or 100', () => {
    for (const passMark of [0, 100])
      expect(() => checkOrder({ ...order, passMark })).not.to.throw();
  });
});
