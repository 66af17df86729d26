import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { lazyVariants } from '../../../src/games/sudoku-board/lazy.js';
import { generatePuzzle, solve } from '../../../src/games/sudoku-board/rules.js';
import { tap } from '../../support/browser/input.js';
import { find, findAll, part, status, textNodes, textOf } from '../../support/browser/sight.js';
import { mount, play, reload, stage, wait } from '../../support/browser/stage.js';
import { activate, cells, key, matching, set, type, use } from './board.js';

const deal = (attributes) => mount('sudoku-board', { seed: 'variants', ...attributes });
const boxOf = (element) => element.getBoundingClientRect();

describe('a variant on the board', () => {
  for (const variant of ['diagonal', 'jigsaw', 'killer']) {
    it(`deals, keeps and finishes a ${variant}, and tells its rule`, async () => {
      const before = await deal({ variant, size: '6', 'storage-key': variant });
      const puzzle = generatePuzzle({ variant, size: 6, seed: 'variants' });
      expect(before.state).to.deep.include(puzzle);
      const moves = solve(puzzle).flatMap((digit, cell) =>
        puzzle.givens[cell] ? [] : set(cell, digit),
      );
      await play(before, moves.slice(1));
      const game = await reload(before);
      await activate(game, 'How to play');
      expect(textOf(part(game, 'sheet'))).to.match(/dashed cage|bold outline|shaded diagonal/);
      await play(game, moves.slice(0, 1));
      expect(game.result).to.include({ success: true, score: 1 });
    });
  }

  it('takes a puzzle as a property, whose rules may be combined', async () => {
    const game = await deal({ variant: 'jigsaw', size: '4' });
    expect(game.error).to.equal('size="4" is not allowed. Use 6 or 9 with variant="jigsaw".');
    const puzzle = generatePuzzle({ variant: 'diagonal', size: 6, seed: 1 });
    const [a, b] = solve(puzzle);
    game.puzzle = { ...puzzle, cages: [{ sum: a + b, cells: [0, 1] }] };
    await game.ready;
    expect(game.state).to.deep.include({ diagonals: true, cages: [{ sum: a + b, cells: [0, 1] }] });
    expect(cells(game)[0].ariaLabel).to.include(
      `row 1, column 1, cage 1 of 2 cells, sum ${a + b}, the falling diagonal`,
    );
  });

  it('names the puzzle of a list that turns out to have several solutions', async () => {
    const loose = JSON.stringify({ givens: Array(36).fill(0), diagonals: true });
    const game = await deal({ puzzle: `[${loose}, ${loose}]` });
    expect(game.error).to.equal('puzzle 1: The puzzle has more than one solution.');
  });

  it('draws bold lines round a jigsaw’s regions, and names each cell’s', async () => {
    const game = await deal({ variant: 'jigsaw' });
    const { regions } = game.state;
    cells(game).forEach((td, cell) => {
      expect(td.ariaLabel).to.match(RegExp(`, region ${regions[cell] + 1}$`));
      if (cell % 9 < 8) expect(td.matches('.edge')).to.equal(regions[cell] !== regions[cell + 1]);
      if (cell < 72) expect(td.matches('.floor')).to.equal(regions[cell] !== regions[cell + 9]);
    });
  });

  it('keeps a killer’s sums clear of its notes', async () => {
    const game = await deal({ variant: 'killer', difficulty: 'hard' });
    await activate(game, 'Fill notes');
    const sums = findAll(game, '.shape text');
    expect(sums.map(textOf)).to.eql(game.state.cages.map(({ sum }) => `${sum}`));
    game.state.cages.forEach((cage, i) => {
      const td = cells(game)[cage.cells[0]];
      const baseline = sums[i].getStartPositionOfChar(0).matrixTransform(sums[i].getScreenCTM());
      expect(baseline.x).to.be.within(boxOf(td).left, boxOf(td).right);
      expect(baseline.y).to.be.within(boxOf(td).top, boxOf(td.firstElementChild).top + 1);
    });
  });

  it('lists the chosen cage’s combinations, and flags a broken sum', async () => {
    const game = await deal({ variant: 'killer', difficulty: 'hard' });
    const cage = game.state.cages.find(
      ({ sum, cells }) => cells.length === 2 && sum > 6 && sum < 11,
    );
    const pairs = [1, 2, 3, 4]
      .filter((low) => 2 * low < cage.sum)
      .map((low) => `${low}+${cage.sum - low}`);
    await use(game, 40, cage.cells[0]);
    expect(status(game)).to.include(`Cage of ${cage.sum}: ${pairs.join(' · ')}.`);
    await type(game, '1');
    expect(status(game)).to.match(
      RegExp(`^1 in row.* Cage of ${cage.sum}: 1\\+${cage.sum - 1}\\.$`),
    );
    await use(game, cage.cells[1], key(game, 2));
    expect(status(game)).to.include(`Its cage cannot make ${cage.sum} now.`);
    expect(matching(game, '[aria-invalid=true]')).to.eql(cage.cells);
  });

  it('shows the wait for a puzzle whose code is slow to come, and takes no digit', async () => {
    const game = await deal({ size: '4' });
    const { module } = lazyVariants;
    lazyVariants.module = undefined;
    const load = sinon.stub(lazyVariants, 'load').returns(new Promise(() => {}));
    try {
      Object.assign(game, { size: 6, variant: 'jigsaw' });
      await wait(1000);
      expect(textOf(find(game, '.wait'))).to.equal('Preparing the puzzle…');
      expect(find(game, '.controls').inert).to.be.true;
    } finally {
      load.restore();
      lazyVariants.module = module;
    }
  });

  it('hides the cages too while paused', async () => {
    const game = await deal({ variant: 'killer', size: '6' });
    await activate(game, 'Pause');
    const seen = textNodes(game).filter(
      ({ parentElement: parent }) =>
        parent.closest('[part~=board]') && getComputedStyle(parent).visibility === 'visible',
    );
    expect(seen).to.eql([]);
  });
});

describe('a 16 × 16 sudoku', () => {
  it('takes 10 to 16 as letters, and as two digits typed in a row', async () => {
    const game = await deal({ size: '16' });
    const cell = game.state.cells.indexOf(0);
    // Real keys would carry real times, which a busy machine could stretch.
    const typed = async (...keys) => {
      for (const key of keys)
        cells(game)[cell].dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await game.ready;
      return game.state.cells[cell];
    };
    expect([
      await typed('g'),
      await typed('1', '2'),
      await typed('3'),
      await typed('1', '7'),
    ]).to.eql([16, 12, 3, 7]);
    await typed('1', '0');
    await play(game, [{ type: 'undo' }]);
    expect(game.state.cells[cell]).to.equal(7);
  });

  it('follows a hint while it is zoomed', async () => {
    stage.style.width = '320px';
    const game = await deal({ size: '16' });
    await activate(game, 'Zoom', 'Hint');
    const scroller = find(game, '.scroller');
    const { cell } = game.state.hint;
    scroller.scrollTo(cell % 16 < 8 ? 9999 : 0, cell < 128 ? 9999 : 0);
    await activate(game, 'Explain');
    const [room, hinted] = [scroller, cells(game)[cell]].map(boxOf);
    expect(hinted.left).to.be.within(room.left - 1, room.right - hinted.width + 1);
    expect(hinted.top).to.be.within(room.top - 1, room.bottom - hinted.height + 1);
  });

  it('is played by finger on a phone, where it scrolls in its frame or zooms', async () => {
    stage.style.width = '320px';
    const game = await deal({ size: '16' });
    const width = () => Math.round(boxOf(cells(game)[17]).width);
    expect([width(), game.scrollWidth]).to.eql([24, 320]);
    const cell = game.state.cells.lastIndexOf(0);
    await tap(cells(game)[cell]);
    await tap(key(game, 16));
    expect(game.state.cells[cell]).to.equal(16);
    await activate(game, 'Zoom');
    expect(width()).to.equal(52);
    await activate(game, 'Zoom');
    expect([find(game, '.scroller'), boxOf(part(game, 'board')).width < 320]).to.eql([null, true]);
    await activate(game, 'Zoom');
    expect(width()).to.equal(24);
  });
});
