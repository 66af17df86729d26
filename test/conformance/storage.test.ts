import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { eachGame } from './games.js';
import { control, find, part, status, textOf } from '../support/browser/sight.js';
import { heard, mount, play, reload, stage, wait } from '../support/browser/stage.js';

const SET_ASIDE = /set aside/;
const NOT_SAVED = /cannot save/;
const KEPT = { 'storage-key': 'lesson' };

eachGame('storage', ({ tag, short, moves, shuffle, settings, aids }) => {
  const key = `game-widgets:${tag}:lesson`;

  async function halfPlayed() {
    const game = await mount(tag, { ...short, ...KEPT });
    await play(game, moves.slice(0, 2));
    return game;
  }

  it('stores nothing without a storage-key', async () => {
    const game = await mount(tag, short);
    await play(game, moves);
    await reload(game);
    expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
  });

  it('keeps progress and time played through a reload, under its own key', async () => {
    const game = await halfPlayed();
    await wait(7000);
    const { state } = game;
    const again = await reload(game);
    expect(Object.keys(localStorage)).to.eql([key]);
    expect(again.state).to.eql(state);
    expect(status(again)).not.to.match(SET_ASIDE);
    await play(again, moves.slice(2));
    expect(heard(again, 'game-end')[0].durationMs).to.equal(7000);
  });

  it('has stored each move at once, in case the page crashes', async () => {
    const game = await halfPlayed();
    expect((await mount(tag, { ...short, ...KEPT })).state).to.eql(game.state);
  });

  it('brings back a finished game without ending it again', async () => {
    const game = await halfPlayed();
    await play(game, moves.slice(2));
    const { result } = game;
    const again = await reload(game);
    expect([again.result, heard(again, 'game-end')]).to.eql([result, []]);
  });

  it('does not bring back a game that was given up', async () => {
    const game = await halfPlayed();
    game.newGame();
    await game.ready;
    const { state } = game;
    expect((await reload(game)).state).to.eql(state);
  });

  it('keeps progress when the author changes lang, theme or an aid', async () => {
    const game = await halfPlayed();
    const position = { ...game.state, settings: null };
    const aided = Object.fromEntries(aids.map((name) => [name, settings[name][1][0]]));
    const again = await reload(game, { lang: 'fr', theme: 'dark', ...aided });
    expect({ ...again.state, settings: null }).to.eql(position);
    for (const name of aids) expect(again.state.settings[name]).to.eql(settings[name][1][1]);
  });

  it('keeps the games of two keys apart', async () => {
    const game = await halfPlayed();
    const { state } = game;
    game.storageKey = 'other';
    await game.ready;
    expect(game.state).not.to.eql(state);
    game.storageKey = 'lesson';
    await game.ready;
    expect(game.state).to.eql(state);
  });

  it('leaves a stored game alone while an attribute is wrong', async () => {
    const game = await halfPlayed();
    const { state } = game;
    const broken = await reload(game, { theme: 'sepia' });
    expect((await reload(broken, { theme: 'dark' })).state).to.eql(state);
  });

  for (const [trouble, block] of Object.entries({
    blocked: () =>
      sinon.stub(window, 'localStorage').get(() => {
        throw new DOMException('', 'SecurityError');
      }),
    full: () =>
      sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError')),
  })) {
    it(`plays on from memory when storage is ${trouble}`, async () => {
      block();
      const game = await halfPlayed();
      await play(game, moves.slice(2));
      expect([game.result.success, heard(game, 'game-error')]).to.eql([true, []]);
      sinon.restore();
      expect(localStorage.length).to.equal(0);
    });
  }

  for (const [why, spoil] of [
    ['it is cut short', (text) => text.slice(0, -9)],
    ['its record is damaged', (text, record) => text.replace(record, record.slice(0, -2))],
    ['it is from a newer version', (text, record) => text.replace(record, `9${record}`)],
    ['it is something else', () => 'null'],
  ]) {
    it(`sets a stored game aside, and says so once, when ${why}`, async () => {
      const old = await halfPlayed();
      const record = old.save();
      old.remove();
      const text = spoil(localStorage.getItem(key), record);
      localStorage.setItem(key, text);
      const game = await mount(tag, { ...short, ...KEPT });
      expect(status(game)).to.match(SET_ASIDE);
      await play(game, moves.slice(0, 1));
      const { state } = game;
      const again = await reload(game);
      expect(again.state).to.eql(state);
      expect(status(again)).not.to.match(SET_ASIDE);
      expect(Object.values(localStorage)).to.include(text);
    });
  }

  it('does not overwrite an unusable game when there is no room to set it aside', async () => {
    localStorage.setItem(key, 'unusable');
    const setItem = sinon.stub(Storage.prototype, 'setItem').throws();
    setItem.withArgs(key).callThrough();
    await halfPlayed();
    expect(localStorage.getItem(key)).to.equal('unusable');
  });

  for (const [when, wake] of Object.entries({
    'the browser says that storage has changed': () => dispatchEvent(new StorageEvent('storage')),
    'Back brings its page to life': () => dispatchEvent(new Event('pageshow')),
    'it is clicked in': (game) => game.focus(),
    'it is put back in the page': (game) => stage.append(game),
  })) {
    it(`takes up another tab’s game, and says so, when ${when}`, async () => {
      const first = await mount(tag, { ...short, ...KEPT });
      await play(first, moves.slice(0, 1));
      const second = await mount(tag, { ...short, ...KEPT });
      await play(second, moves.slice(1, 2));
      wake(first);
      await wait(0);
      expect(first.state).to.eql(second.state);
      expect(status(first)).to.match(/another tab/);
    });
  }

  it('never writes a stale copy over a newer game', async () => {
    const first = await mount(tag, { ...short, ...KEPT });
    await play(first, moves.slice(0, 1));
    const second = await mount(tag, { ...short, ...KEPT });
    await play(second, moves.slice(1, 2));
    await wait(5000);
    expect((await reload(first)).state).to.eql(second.state);
  });

  it('leaves the first tab undisturbed by one that only opens the game and closes', async () => {
    const first = await halfPlayed();
    const second = await mount(tag, { ...short, ...KEPT });
    second.focus();
    await wait(3000);
    second.remove();
    dispatchEvent(new StorageEvent('storage'));
    await wait(0);
    expect(heard(first, 'game-deal')).to.have.length(1);
  });

  it('keeps both games when two boards with other settings share a key', async () => {
    const boards = [await halfPlayed(), await mount(tag, { ...short, seed: 'other', ...KEPT })];
    await play(boards[1], moves.slice(0, 1));
    await play(boards[0], moves.slice(2));
    for (const board of boards) {
      const { state } = board;
      expect((await reload(board)).state).to.eql(state);
    }
  });

  it('tells the player once when storage fills in mid-game', async () => {
    const game = await mount(tag, { ...short, ...KEPT });
    sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError'));
    const told = [];
    for (const move of moves) {
      await play(game, [move]);
      told.push(NOT_SAVED.test(status(game)));
    }
    expect(told).to.eql(moves.map((_, i) => i === 0));
  });

  it('resumes a game that was loaded with other settings than the author’s', async () => {
    const game = await mount(tag, KEPT);
    await play(game, shuffle);
    const other = await mount(tag, short);
    await play(other, moves.slice(0, 2));
    game.load(other.save());
    expect((await reload(game)).state).to.eql(other.state);
  });
});

describe('storage', () => {
  it('keeps a sudoku’s pencil note, and shows the time played', async () => {
    const game = await mount('sudoku-board', KEPT);
    const cell = game.state.cells.indexOf(0);
    await play(game, [{ type: 'note', cell, value: 7 }]);
    await wait(65_000);
    const again = await reload(game);
    expect(again.state.notes[cell]).to.eql([7]);
    expect(textOf(part(again, 'board').querySelectorAll('[role=gridcell]')[cell])).to.equal('7');
    expect(textOf(find(again, '[role=timer]'))).to.equal('1:05');
  });

  it('resumes a running snake where it was, paused, even with autostart', async () => {
    const game = await mount('snake-game', { ...KEPT, autostart: '' });
    control(game, 'down').click();
    await wait(1550);
    const { state } = game;
    const again = await reload(game);
    await wait(5000);
    expect([again.running, again.state]).to.eql([false, state]);
    control(again, 'Resume').click();
    expect(again.running).to.equal(true);
  });

  it('does not store a snake that nobody steered', async () => {
    const game = await mount('snake-game', KEPT);
    const { state } = game;
    game.start();
    await wait(1550);
    expect((await reload(game)).state).to.eql(state);
  });
});
