import { expect } from '@open-wc/testing';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { createMatch } from '../../src/engine.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { generatePuzzle } from '../../src/games/sudoku-board/rules.js';
import { dealsPerPage, sheetsDiffer, worksheets } from '../../src/tools/worksheets/worksheets.js';
import { CLASSIC } from '../support/classic-sudoku.js';

const write = (order) =>
  finish(worksheets({ copies: 3, paper: 'a4', seed: 's', ...order }, new Localize()));
const read = (order) => new DOMParser().parseFromString(write(order), 'text/html');
const all = (page, selector) => [...page.querySelectorAll(selector)];
const texts = (page, selector) => all(page, selector).map(({ textContent }) => textContent);
const sudoku = (attributes = {}) => ({ tag: 'sudoku-board', attributes });

describe('worksheets', () => {
  for (const tag of TAGS.filter((tag) => dealsPerPage(tag))) {
    it(`of ${tag} differ, have their answers, and come again with the same seed`, () => {
      const order = { steps: [{ tag }] };
      const page = read(order);
      expect(new Set(all(page, '.exercises').map(({ innerHTML }) => innerHTML)).size).to.equal(3);
      const keys = texts(page, '.key h2');
      expect(keys.join()).to.be.oneOf(['Sheet 1,Sheet 2,Sheet 3', 'Every sheet']);
      const onSheet = all(page, '.exercises li').length / 3;
      expect(all(page, '.key li')).to.have.length(keys.length * onSheet);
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

  it('give a lesson’s steps in turn, with its words as text, and leave out a steered Snake', () => {
    const words = '<img src=x> & "so" on';
    const steps = [
      { text: words },
      sudoku({ size: '4' }),
      { tag: 'snake-game', text: 'Eat.' },
      { ...sudoku({ size: '6' }), text: 'Next.' },
      { text: 'Done.' },
    ];
    const page = read({ steps, copies: 1, title: words });
    expect(texts(page, '.instructions b')).to.eql(['1. Sudoku.', '2. Sudoku.']);
    expect(texts(page, '.text')).to.eql([words, 'Next.', 'Done.']);
    expect([page.title, page.querySelector('img')]).to.eql([words, null]);
  });

  it('give a lesson the rounds that were set', () => {
    const steps = [{ tag: 'sum-levels', attributes: { rounds: '5' } }];
    expect(all(read({ steps, isLesson: true, copies: 1 }), '.exercises li')).to.have.length(5);
  });

  it('never have one exercise twice in another order, even where there are few', () => {
    const attributes = { ask: 'result', operation: 'multiply', min: '2', max: '5', rounds: '5' };
    const page = read({ steps: [{ tag: 'sum-levels', attributes }], perPage: 6 });
    for (const sheet of all(page, '.sheet')) {
      const facts = texts(sheet, 'svg').map((task) => task.match(/\d+/g).sort().join());
      expect(facts.length).to.be.above(5);
      expect(new Set(facts).size).to.equal(facts.length);
    }
  });

  it('give a killer its rule, even as the author’s own puzzle', () => {
    const puzzle = JSON.stringify(generatePuzzle({ variant: 'killer', size: 6, seed: 'a' }));
    for (const attributes of [{ variant: 'killer', size: '6' }, { puzzle }]) {
      const page = read({ steps: [sudoku(attributes)], copies: 1, perPage: 1 });
      expect(texts(page, '.instructions')[0]).to.match(/cage/);
    }
  });

  it('count the sheets as they are made', () => {
    const counts = [];
    const job = { steps: [sudoku({ size: '4' })], copies: 3, paper: 'a4' };
    finish(worksheets(job, new Localize(), (made) => counts.push(made)));
    expect(counts).to.eql([1, 2, 3]);
  });

  it('know when every sheet is the same, and then give the answers once', () => {
    const programs = { tag: 'snake-game', attributes: { program: 'true', levels: '1 2' } };
    const differ = (...steps) => finish(sheetsDiffer({ steps }, new Localize()));
    expect([differ(programs), differ(programs, sudoku({ size: '4' }))]).to.eql([false, true]);
    const page = read({ steps: [programs] });
    expect(all(page, '.sheet')).to.have.length(3);
    expect(texts(page, '.key h2')).to.eql(['Every sheet']);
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

describe('a worksheet’s page', () => {
  const MILLIMETRE = 96 / 25.4;
  let frame;
  beforeEach(() => (frame = document.body.appendChild(document.createElement('iframe'))));
  afterEach(() => frame.remove());

  /** On a screen a sheet is as large as its paper, and grows where it would take another page. */
  function show(order) {
    const page = frame.contentDocument;
    page.write(write({ copies: 1, ...order }));
    page.close();
    return page;
  }
  const boxOf = (element) => element.getBoundingClientRect();

  for (const [paper, height] of [
    ['a4', 297],
    ['letter', 279.4],
  ]) {
    it(`is filled by each preset and no more, on ${paper}`, () => {
      for (const tag of TAGS) {
        for (const { attributes } of CATALOG[tag].presets) {
          const fitting = dealsPerPage(tag, attributes);
          for (const perPage of new Set(Object.values(fitting ?? {}))) {
            const page = show({ steps: [{ tag, attributes }], paper, perPage });
            const sheet = boxOf(page.querySelector('.sheet'));
            const used = boxOf(all(page, '.exercises li > svg').at(-1)).bottom - sheet.top;
            const name = `${perPage} of ${JSON.stringify(attributes)}`;
            expect(sheet.height / MILLIMETRE, name).to.be.closeTo(height, 0.1);
            expect(used / sheet.height, name).to.be.above(0.75);
          }
        }
      }
    });
  }

  it('keeps a sudoku’s size, and every line of the text above it', () => {
    const widths = [1, 25, 55].map((count) => {
      const text = Array(count).fill('Read this.').join('\n');
      const page = show({ steps: [{ ...sudoku(), text }], isLesson: true });
      const grid = boxOf(page.querySelector('.exercises svg'));
      const lines = all(page, '.text').map(boxOf);
      expect(lines).to.have.length(count);
      expect(lines.at(-1).bottom).to.be.below(grid.top);
      expect(grid.bottom).to.be.below(boxOf(page.querySelector('.sheet')).bottom);
      return Math.round(grid.width / MILLIMETRE);
    });
    expect(widths).to.eql([186, 186, 186]);
  });

  it('never breaks a calculation in Persian over two lines', () => {
    const page = show({ steps: [{ ...sudoku(), text: 'حاصل (8 - 3) × 2 = 10 است' }] });
    const [line] = all(page, '.text');
    const range = page.createRange();
    range.setStart(line.firstChild, line.firstChild.data.indexOf('8'));
    range.setEnd(line.firstChild, line.firstChild.data.indexOf('10'));
    for (let width = 130; width < 220; width += 10) {
      line.style.width = `${width}px`;
      expect(boxOf(range).height, `${width}`).to.be.below(30);
    }
  });

  it('has a teacher’s Persian and Arabic arithmetic left to right', () => {
    for (const [text, digits] of [
      ['حساب کنید: ۷ − ۲ = ۵', '۷۲۵'],
      ['احسب ٧ − ٢ = ٥', '٧٢٥'],
    ]) {
      const page = show({ steps: [{ ...sudoku({ size: '4' }), text }], title: text });
      for (const { firstChild: node } of all(page, '.text, .sheet h1')) {
        const places = [...digits].map((digit) => {
          const range = page.createRange();
          range.setStart(node, node.data.indexOf(digit));
          range.setEnd(node, range.startOffset + 1);
          return boxOf(range).left;
        });
        expect(places).to.eql(places.toSorted((a, b) => a - b));
      }
    }
  });
});
