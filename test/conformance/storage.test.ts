import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { eachGame } from './games.js';
import { control, find, part, status, textOf } from '../support/browser/sight.js';
import { clock, heard, mount, play, reload, wait } from '../support/browser/stage.js';

const SET_ASIDE = /set aside/;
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

  for (const [why, spoil, changes] of [
    ['the author changed the settings', (text) => text, { seed: 'changed' }],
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
      const game = await mount(tag, { ...short, ...KEPT, ...changes });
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

  it('resumes today’s daily, and replaces yesterday’s without a word', async () => {
    const game = await mount(tag, { ...short, seed: 'daily', ...KEPT });
    await play(game, moves.slice(0, 2));
    const { state } = game;
    const today = await reload(game);
    expect(today.state).to.eql(state);
    clock.setSystemTime(new Date(2030, 2, 15, 8));
    const tomorrow = await reload(today);
    expect(tomorrow.save()).to.equal((await mount(tag, { ...short, seed: 'daily' })).save());
    expect(status(tomorrow)).not.to.match(SET_ASIDE);
    expect(Object.keys(localStorage)).to.eql([key]);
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
