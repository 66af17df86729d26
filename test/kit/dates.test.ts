// Dailies across midnight, and columns. The test's clock starts at noon on 14 March 2030.
import { expect } from '@open-wc/testing';
import { createMatch } from '../../src/engine.js';
import { generate, solve } from '../../src/games/sudoku-board/rules.js';
import { hosted } from '../../src/kit/element/hosted.js';
import { eachGame } from '../conformance/games.js';
import { control, controls, findAll, nameOf, part, textOf } from '../support/browser/sight.js';
import { clock, heard, mount, play, reload, wait } from '../support/browser/stage.js';
import sinon from 'sinon';

const KEPT = { 'storage-key': 'k', size: '4' };
const DAILY = { ...KEPT, seed: 'daily' };
const COLUMN = { ...KEPT, since: '2030-03-10' };
const PUZZLES = ['0234301221434320', '1034341221434300', '1200341221434321'];

const setClock = (date, hour = 12, minute = 0) =>
  clock.setSystemTime(new Date(2030, 2, date, hour, minute));
const sudoku = (attributes) => mount('sudoku-board', attributes);
const givensOn = (date) => createMatch('sudoku-board', { size: '4', date }).state.givens;

async function press(game, name) {
  control(game, name).click();
  await game.ready;
}

async function enter(game, count = Infinity) {
  const { cells, givens } = game.state;
  const moves = solve(givens).flatMap((value, cell) =>
    cells[cell] ? [] : [{ type: 'set', cell, value }],
  );
  await play(game, moves.slice(0, count));
  return game.state.cells;
}

/** Finishes the puzzle in so many seconds. */
async function finish(game, seconds = 1) {
  await enter(game, 1);
  await wait(seconds * 1000);
  await enter(game);
}

describe('a daily game', () => {
  it('resumes past midnight, with a way to the new day’s and back', async () => {
    setClock(14, 23, 50);
    const evening = await sudoku(DAILY);
    const cells = await enter(evening, 2);
    setClock(15, 0, 5);
    const game = await reload(evening);
    expect(game.state.cells).to.eql(cells);
    await press(game, 'Today’s game');
    expect(game.state.cells).to.eql(givensOn('2030-03-15'));
    await press(game, 'Finish the game of March 14, 2030');
    expect(game.state.cells).to.eql(cells);
  });

  it('gives way to today’s after six hours, though its tab stayed open', async () => {
    const yesterday = await sudoku(DAILY);
    const cells = await enter(yesterday, 2);
    setClock(15, 9);
    const today = await enter(await sudoku(DAILY), 1);
    const game = await reload(yesterday);
    expect(game.state.cells).to.eql(today);
    await press(game, /Other days/);
    await press(game, 'March 14, 2030 begun');
    expect(game.state.cells).to.eql(cells);
  });

  it('resumes next morning if it is the author’s own puzzle', async () => {
    const game = await sudoku({ ...DAILY, puzzle: PUZZLES[0] });
    const cells = await enter(game, 1);
    setClock(15, 9);
    expect((await reload(game)).state.cells).to.eql(cells);
  });

  it('resumes next morning if it is the author’s own questions', async () => {
    const questions = '1 2; 3 4 = 5 | 2 3; 4 5 = 7';
    const game = await mount('sum-levels', { 'storage-key': 'k', seed: 'daily', questions });
    await play(game, [{ type: 'start' }, { type: 'pick', level: 0, index: 1 }]);
    setClock(15, 9);
    expect((await reload(game)).state.picks).to.eql([1]);
  });

  for (const attributes of [DAILY, { size: '4', seed: 'daily' }]) {
    it(`keeps its entries through New game, ${attributes === DAILY ? 'with' : 'without'} storage`, async () => {
      const game = await sudoku(attributes);
      const cells = await enter(game, 2);
      game.newGame();
      await game.ready;
      expect(game.state.cells).not.to.eql(cells);
      await press(game, 'Today’s game');
      expect(game.state.cells).to.eql(cells);
    });
  }

  it('asks before it leaves an extra game that has been begun', async () => {
    const game = await sudoku(DAILY);
    game.newGame();
    await game.ready;
    const cells = await enter(game, 1);
    await press(game, 'Today’s game');
    expect(game.state.cells).to.eql(cells);
    await press(game, 'Leave this game');
    expect(game.state.cells).to.eql(givensOn('2030-03-14'));
  });

  it('keeps the difficulty that the player chose, and each difficulty’s entries', async () => {
    const game = await sudoku({ ...DAILY, size: '6' });
    const choose = async (index) => {
      Object.assign(part(game, 'picker'), { selectedIndex: index }).dispatchEvent(
        new Event('change'),
      );
      await game.ready;
      if (part(game, 'sheet')) await press(game, 'New game');
    };
    const easy = await enter(game, 1);
    await choose(1);
    await choose(0);
    expect(game.state.cells).to.eql(easy);
    await choose(2);
    setClock(16);
    expect((await reload(game)).state.settings.difficulty).to.equal('hard');
  });

  it('stored by the first release is still within reach on a later day', async () => {
    const match = createMatch('sudoku-board', { size: '4', seed: 'daily' });
    match.play({ type: 'fill-notes' });
    const probe = await sudoku(DAILY);
    const key = 'game-widgets:sudoku-board:k';
    const { author } = JSON.parse(localStorage[key]);
    probe.remove();
    localStorage[key] = JSON.stringify({ author, ledger: [], record: match.save() });
    setClock(17);
    const game = await sudoku(DAILY);
    await press(game, 'Finish the game of March 14, 2030');
    expect(game.state.notes).to.eql(match.state.notes);
  });
});

describe('one storage key', () => {
  it('loses no unfinished game to a mere visit, though it is full', async () => {
    const game = await mount('sum-levels', { 'storage-key': 'k' });
    for (let day = 0; day < 40; day++)
      Object.assign(game, { seed: `${day}` }).play({ type: 'start' });
    const phaseOf = (seed) => Object.assign(game, { seed }).state.phase;
    expect(['new', 'newer', '0'].map(phaseOf)).to.eql(['idle', 'idle', 'picking']);
  });

  it('is not written by a readonly copy', async () => {
    const game = await sudoku(KEPT);
    const blank = game.save();
    const cells = await enter(game, 2);
    (await sudoku({ ...KEPT, readonly: '' })).load(blank);
    expect((await reload(game)).state.cells).to.eql(cells);
  });

  it('makes room by dropping the finished games that the first release set aside', async () => {
    const aside = (name, moves) => {
      const match = createMatch('sudoku-board', { size: '4' });
      match.play({ type: moves });
      const stored = JSON.stringify({ author: name, ledger: [], record: match.save() });
      localStorage[`game-widgets:sudoku-board:k:aside:${name}`] = stored;
    };
    aside(1, 'solve');
    aside(2, 'fill-notes');
    sinon.stub(Storage.prototype, 'setItem').callThrough().onFirstCall().throws();
    await sudoku(KEPT);
    expect(Object.keys(localStorage).map((key) => key.split(':k')[1])).to.have.members([
      '',
      ':aside:2',
    ]);
  });

  it('keeps 40 games under 250,000 characters, and drops finished ones first', async () => {
    const game = await mount('sum-levels', { 'storage-key': 'k', seed: 'first' });
    await play(game, [{ type: 'start' }]);
    for (let day = 0; day < 60; day++) {
      Object.assign(game, { seed: `day ${day}`, numbers: '1 1; 1 1' });
      const picks = [0, 1].map((level) => ({ type: 'pick', level, index: 0 }));
      const moves = [{ type: 'start' }, ...picks, { type: 'check' }];
      for (const move of moves) game.play(move);
    }
    const stored = JSON.parse(localStorage['game-widgets:sum-levels:k']);
    expect([localStorage.length, stored.earlier.length]).to.eql([1, 39]);
    // The most that each list can hold, at its longest.
    const largest = {
      earlier: Array(40).fill({ ...stored.earlier[0], record: 'x'.repeat(4096), day: 99_999 }),
      ledger: Array(300).fill([2 ** 32, 999]),
      finishes: Array(800).fill({ author: 2 ** 32, day: 99_999, level: 2 ** 32, time: 1e8 }),
    };
    expect(JSON.stringify(largest).length).to.be.below(250_000);
    Object.assign(game, { seed: 'first', numbers: null });
    expect(game.state.phase).to.equal('picking');
  });
});

eachGame('dates', ({ tag, short, moves }) => {
  it('deals for a date what that day’s daily deals', async () => {
    const { key, deal } = hosted(await mount(tag, { ...short, seed: 'daily' })).match.saved;
    setClock(20);
    const dated = await mount(tag, { ...short, date: '2030-03-14' });
    expect(hosted(dated).match.saved).to.include({ key, deal });
  });

  it('ends a column’s game with a streak and a line to share', async () => {
    const game = await mount(tag, { ...short, 'storage-key': 'k', since: '2030-03-14' });
    await play(game, moves);
    expect(textOf(part(game, 'streak'))).to.include('Streak: 1');
    expect(textOf(part(game, 'share'))).to.include('March 14, 2030 · 0:00');
  });
});

describe('a column', () => {
  const listed = (game) =>
    findAll(game, '[part=sheet] [aria-current]').map((day) => nameOf(day).trim());

  it('lists its days, each with its own progress', async () => {
    const game = await sudoku(COLUMN);
    await finish(game);
    await press(game, /Other days/);
    await press(game, /^March 11, 2030/);
    expect(game.state.givens).to.eql(givensOn('2030-03-11'));
    await enter(game, 1);
    const again = await reload(game);
    await press(again, /Other days/);
    expect(listed(again)).to.eql([
      'March 14, 2030 finished',
      'March 13, 2030',
      'March 12, 2030',
      'March 11, 2030 begun',
      'March 10, 2030',
    ]);
  });

  it('pages through a long archive', async () => {
    const game = await sudoku({ ...COLUMN, since: '2030-02-01' });
    await press(game, /Other days/);
    await press(game, 'Earlier');
    expect([listed(game)[0], listed(game).at(-1)]).to.eql([
      'February 18, 2030',
      'February 1, 2030',
    ]);
  });

  it('counts weeks from its first date', async () => {
    const weekly = { ...COLUMN, since: '2030-03-01', every: 'week' };
    const game = await sudoku(weekly);
    expect(game.state.givens).to.eql(givensOn('2030-03-08'));
    expect((await sudoku({ ...weekly, date: '2030-03-07' })).state.givens).to.eql(
      givensOn('2030-03-01'),
    );
    await press(game, /Other days/);
    expect(listed(game)).to.eql(['March 8, 2030', 'March 1, 2030']);
  });

  it('goes round a list of puzzles, and offers no New game that would be tomorrow’s', async () => {
    const game = await sudoku({ ...COLUMN, puzzle: PUZZLES.join('\n') });
    expect(game.state.givens.join('')).to.equal(PUZZLES[1]);
    expect(controls(game).map(nameOf)).not.to.include('New game');
  });

  it('is kept apart from another that has the same key and date but its own list', async () => {
    const open = (puzzle) => sudoku({ ...COLUMN, puzzle });
    await enter(await open(PUZZLES[0]), 1);
    expect((await open(PUZZLES[1])).state.cells.join('')).to.equal(PUZZLES[1]);
  });

  it('keeps its readers’ progress when the author adds to the list', async () => {
    const game = await sudoku({ ...COLUMN, since: '2030-03-14', puzzle: PUZZLES[0] });
    const cells = await enter(game, 1);
    const more = generate({ size: 4, seed: 'more' }).join('');
    expect((await reload(game, { puzzle: `${PUZZLES[0]}\n${more}` })).state.cells).to.eql(cells);
  });

  it('counts a streak until a day is missed, and takes no best time from a repeat', async () => {
    let game = await sudoku(COLUMN);
    const endings = [];
    for (const [date, seconds] of [
      [14, 70],
      [15, 50],
      [17, 90],
    ]) {
      setClock(date);
      game = await reload(game);
      await finish(game, seconds);
      endings.push(textOf(part(game, 'streak')));
    }
    expect(endings).to.eql([
      'Streak: 1 · Best time: 1:10',
      'Streak: 2 · Best time: 0:50',
      'Streak: 1 · Best time: 0:50',
    ]);
    game.load(createMatch('sudoku-board', { size: '4', seed: 'daily' }).save());
    await finish(game, 2);
    expect(textOf(part(game, 'streak'))).to.equal(endings[2]);
  });

  it('shares how it went, and nothing of the puzzle', async () => {
    const copied = sinon.stub(navigator.clipboard, 'writeText').resolves();
    const game = await sudoku({ ...COLUMN, difficulty: 'medium' });
    await finish(game, 65);
    await press(game, 'Share');
    expect(copied.firstCall.args[0]).to.equal(
      `Sudoku · Medium · March 14, 2030 · 1:05 · Score: 100% · Streak: 1\n${location.href}`,
    );
    game.share = false;
    await game.ready;
    expect(part(game, 'share')).to.equal(null);
  });

  for (const name of ['since', 'date']) {
    it(`says when it opens if ${name} is still to come, and then does`, async () => {
      const game = await sudoku({ ...KEPT, [name]: '2030-03-16' });
      expect(textOf(part(game, 'frame'))).to.include('This game opens on March 16, 2030.');
      expect([game.state, game.error, heard(game, 'game-error')]).to.eql([null, null, []]);
      setClock(16);
      dispatchEvent(new Event('focus'));
      await wait(0);
      await game.ready;
      expect(game.state.givens).to.eql(givensOn('2030-03-16'));
    });
  }

  for (const [attributes, blamed, cause] of [
    [{ date: '2030-03-01', seed: 'class' }, 'seed', /seed="daily"/],
    [{ since: '2030-03-01', seed: 'class' }, 'seed', /since/],
    [{ every: 'day' }, 'every', /since/],
    [{ since: '2030-03-02', date: '2030-03-01' }, 'date', /2030-03-02/],
    [{ date: '01/03/2030' }, 'date', /year first/],
    [{ since: '2030-02-30' }, 'since', /year first/],
  ]) {
    it(`refuses ${JSON.stringify(attributes)}, in the engine too`, async () => {
      const [{ attribute, message }] = heard(await sudoku(attributes), 'game-error');
      expect([attribute, cause.test(message)]).to.eql([blamed, true]);
      expect(() => createMatch('sudoku-board', attributes)).to.throw(message);
    });
  }
});

describe('what a dated game says', () => {
  const question = (game) => textOf(part(game, 'sheet'));

  it('warns of lost work only for a game that is not kept', async () => {
    const game = await sudoku(DAILY);
    const cells = await enter(game, 2);
    await press(game, 'New game');
    expect([part(game, 'sheet'), game.deal.number]).to.eql([null, 1]);
    await enter(game, 2);
    await press(game, 'New game');
    expect(question(game)).to.include('will be lost');
    await press(game, 'Keep playing');
    await press(game, 'Today’s game');
    await press(game, 'Leave this game');
    expect(game.state.cells).to.eql(cells);
  });

  it('warns that Solve ends a streak', async () => {
    const game = await sudoku(COLUMN);
    await press(game, 'Solve');
    expect(textOf(part(game, 'sheet'))).to.include('will not count towards your streak');
  });

  it('does not call a day begun for an extra game', async () => {
    const game = await sudoku(COLUMN);
    game.newGame();
    await game.ready;
    await enter(game, 1);
    await press(game, /Other days/);
    expect(question(game)).not.to.include('begun');
  });

  it('gives no best time after a hint, and no streak for hints alone', async () => {
    const finishWith = async (hints) => {
      const game = await sudoku({ ...DAILY, 'storage-key': `${hints}` });
      for (let taken = 0; taken < hints && !game.result; taken++) {
        await play(game, [{ type: 'hint' }]);
        await wait(1000);
        const { cell } = game.state.hint;
        await play(game, [{ type: 'set', cell, value: solve(game.state.givens)[cell] }]);
      }
      if (!game.result) await finish(game);
      return [
        part(game, 'streak') && textOf(part(game, 'streak')),
        findAll(game, '.confetti').length,
      ];
    };
    expect(await finishWith(1)).to.eql(['Streak: 1', 1]);
    expect(await finishWith(16)).to.eql([null, 0]);
  });
});
