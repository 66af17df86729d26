import { expect } from '@open-wc/testing';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { createMatch } from '../../src/engine.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { worksheets } from '../../src/tools/worksheets/worksheets.js';
import { CLASSIC } from '../support/classic-sudoku.js';

const write = (order) =>
  finish(worksheets({ copies: 3, paper: 'a4', seed: 's', ...order }, new Localize()));
const read = (order) => new DOMParser().parseFromString(write(order), 'text/html');
const all = (page, selector) => [...page.querySelectorAll(selector)];
const texts = (page, selector) => all(page, selector).map(({ textContent }) => textContent);
const sudoku = (attributes = {}) => ({ tag: 'sudoku-board', attributes });

describe('worksheets', () => {
  for (const tag of TAGS.filter((tag) => CATALOG[tag].worksheet)) {
    it(`of ${tag} differ, have their answers, and come again with the same seed`, () => {
      const order = { steps: [{ tag }] };
      const page = read(order);
      expect(new Set(all(page, '.exercises').map(({ innerHTML }) => innerHTML)).size).to.equal(3);
      expect(texts(page, '.key h2')).to.eql(['Sheet 1', 'Sheet 2', 'Sheet 3']);
      expect(all(page, '.key li')).to.have.length(all(page, '.exercises li').length);
      expect(write(order)).to.equal(write(order));
      expect(write(order)).not.to.equal(write({ ...order, seed: 't' }));
    });
  }

  it('begin with the puzzle that the same seed deals on screen', () => {
    const attributes = { size: '4', seed: 'class' };
    const page = read({ steps: [sudoku(attributes)], perPage: 1 });
    const givens = createMatch('sudoku-board', attributes).state.givens.filter(Boolean);
    expect(texts(page.querySelector('.exercises'), 'text').join('')).to.equal(givens.join(''));
  });

  it('name the seed that was drawn, which makes them again', () => {
    const order = { steps: [sudoku({ size: '4' })], seed: undefined };
    const page = read(order);
    const seed = page.querySelector('.key header p bdi').textContent;
    expect(read({ ...order, seed }).body.innerHTML).to.equal(page.body.innerHTML);
  });

  it('put an author’s one puzzle on each sheet once', () => {
    const page = read({ steps: [sudoku({ puzzle: CLASSIC })] });
    expect(all(page, '.exercises li')).to.have.length(3);
  });

  it('give a lesson’s steps in turn, with its words as text, and leave out Snake', () => {
    const words = '<img src=x> & "so" on';
    const steps = [
      { text: words },
      sudoku({ size: '4' }),
      { tag: 'snake-game', text: 'Eat.' },
      { ...sudoku({ size: '6' }), text: 'Next.' },
      { text: 'Done.' },
    ];
    const page = read({ steps, copies: 1, title: words });
    expect(texts(page, '.sheet header p')).to.eql(['Sheet 1, page 1', 'Sheet 1, page 2']);
    expect(texts(page, '.text')).to.eql([words, 'Next.', 'Done.']);
    expect([page.title, page.querySelector('img')]).to.eql([words, null]);
  });

  for (const [order, cause] of [
    [{ copies: 201 }, /1 to 200/],
    [{ copies: NaN }, /1 to 200/],
    [{ perPage: 7 }, /1 to 6/],
    [{ paper: 'a5' }, /a4 or letter/],
    [{ steps: [{ tag: 'snake-game' }] }, /on paper/],
    [{ steps: [sudoku({ size: '5' })] }, /size="5"/],
  ]) {
    it(`are refused for ${JSON.stringify(order)}`, () => {
      expect(() => write({ steps: [sudoku()], ...order })).to.throw(cause);
    });
  }
});
