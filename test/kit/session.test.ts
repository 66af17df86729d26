// Settings, storage, pickers and loading in awkward orders.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { addMessages } from '../../src/index.js';
import { CLASSIC, CLASSIC_SOLUTION } from '../support/classic-sudoku.js';
import { press } from '../support/browser/input.js';
import { find } from '../support/browser/sight.js';
import { heard, mount, play as playAll, wait } from '../support/browser/stage.js';

const KEPT = { 'storage-key': 'k' };
const play = (game, ...moves) => playAll(game, moves);
const roll = { type: 'roll' };

async function set(game, attributes) {
  for (const [name, text] of Object.entries(attributes)) {
    if (text === null) game.removeAttribute(name);
    else game.setAttribute(name, text);
  }
  await game.ready;
}

const fillIn = (game) =>
  [...CLASSIC_SOLUTION].forEach((digit, cell) => game.play({ type: 'set', cell, value: +digit }));

describe('an element’s matches', () => {
  it('always follow the attributes as they now stand', async () => {
    const change = fc.oneof(
      fc.record({ min: fc.constantFrom(null, '2', '5', 'x') }),
      fc.record({ max: fc.constantFrom(null, '9') }),
      fc.record({ theme: fc.constantFrom(null, 'dark', 'x') }),
      fc.record({ 'storage-key': fc.constantFrom(null, 'a', 'b') }),
    );
    const act = fc.constantFrom(
      (game) => game.newGame(),
      (game) => game.restart(),
      (game) => game.play({ type: 'start' }),
      (game) => game.load(game.save()),
    );
    const steps = fc.array(fc.oneof(change, change, act), { maxLength: 25, size: 'max' });
    const property = fc.asyncProperty(steps, async (steps) => {
      localStorage.clear();
      const game = await mount('sum-levels');
      for (const step of steps) {
        await set(game, typeof step === 'function' ? (step(game), {}) : step);
        const [min, max] = [+(game.getAttribute('min') ?? 1), +(game.getAttribute('max') ?? 3)];
        if (min <= max && game.getAttribute('theme') !== 'x')
          expect(game.state.settings).to.include({ min, max });
        else expect([game.state, typeof game.error]).to.eql([null, 'string']);
      }
      game.remove();
    });
    await fc.assert(property, { seed: 2026, numRuns: 40 });
  });

  it('let a written default overrule a stored pick, and go on if nothing was picked', async () => {
    const game = await mount('avoid-primes', KEPT);
    await play(game, roll);
    expect((await mount('avoid-primes', { ...KEPT, opponent: 'human' })).state.dice).to.eql(
      game.state.dice,
    );

    const picked = await mount('avoid-primes', { 'storage-key': 'picked' });
    find(picked, '[part~=picker]').focus();
    await press('e');
    await play(picked, roll);
    await set(picked, { opponent: 'human' });
    expect(picked.state.settings.opponent).to.equal('human');
  });

  it('keep penalties earned in another tab, or before a load, through a reload', async () => {
    const attributes = { ...KEPT, puzzle: CLASSIC };
    const [first, second] = [
      await mount('sudoku-board', attributes),
      await mount('sudoku-board', attributes),
    ];
    await play(first, { type: 'solve' });
    second.restart();
    await play(second, { type: 'set', cell: 2, value: 4 });
    const reloaded = await mount('sudoku-board', attributes);
    expect(reloaded.state.cells[2]).to.equal(4);
    fillIn(reloaded);
    expect(reloaded.result).to.include({ success: false, score: 0 });
  });

  it('ignore a stored count that the rules would never give', async () => {
    const attributes = { ...KEPT, puzzle: CLASSIC };
    await play(await mount('sudoku-board', attributes), { type: 'solve' });
    const key = 'game-widgets:sudoku-board:k';
    const { author, ledger } = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ author, ledger: ledger.map(([id]) => [id, 7]) });
    const game = await mount('sudoku-board', attributes);
    expect(game.load(game.save())).to.be.true;
  });

  it('resume a later puzzle of a list whose first is bad', async () => {
    const attributes = { ...KEPT, puzzle: `${'0'.repeat(81)}\n${CLASSIC}` };
    const game = await mount('sudoku-board', attributes);
    expect(game.error).to.include('puzzle 1');
    game.newGame();
    await play(game, { type: 'set', cell: 2, value: 4 });
    expect((await mount('sudoku-board', attributes)).state.cells[2]).to.equal(4);
  });

  it('leave a stored game alone while the settings cannot work', async () => {
    await play(await mount('sum-levels', KEPT), { type: 'start' });
    const stored = { ...localStorage };
    await mount('sum-levels', { ...KEPT, min: '5' });
    expect({ ...localStorage }).to.eql(stored);
  });

  it('bring a game back when the author goes back to its settings', async () => {
    const game = await mount('color-race', KEPT);
    await play(game, roll);
    const { state } = game;
    await set(game, { cols: '8' });
    await set(game, { cols: null });
    expect([game.state, localStorage.length]).to.eql([state, 1]);
  });

  it('never pass from one storage key to another', async () => {
    const game = await mount('sudoku-board', { 'storage-key': 'ann', size: '4' });
    await play(game, { type: 'hint' });
    await set(game, { 'storage-key': null });
    expect(game.state.hintsTaken).to.equal(1);
    game.storageKey = 'bob';
    expect([game.state, localStorage['game-widgets:sudoku-board:bob']]).to.eql([null, undefined]);
    await game.ready;
    expect(game.state.hintsTaken).to.equal(0);
  });

  it('are not loaded over a wrong attribute', async () => {
    const record = (await mount('color-race')).save();
    const game = await mount('color-race', { cols: '99' });
    expect([game.load(record), game.state, heard(game, 'game-error').at(-1).attribute]).to.eql([
      false,
      null,
      'cols',
    ]);
  });

  it('keep a loaded aid through a change of theme', async () => {
    const game = await mount('color-race');
    game.load((await mount('color-race', { lab: '' })).save());
    await set(game, { theme: 'dark' });
    expect(game.state.settings.lab).to.be.true;
  });

  it('keep their history when a shorter record is asked for', async () => {
    const game = await mount('snake-game', { apple: '0,0' });
    await play(game, ...Array(300).fill({ type: 'step' }));
    const { length } = game.save();
    expect(game.save(200).length).to.be.at.most(200);
    expect(game.save()).to.have.length(length);
  });

  it('refuse a message that could not be shown', () => {
    expect(() => addMessages('sum-levels', 'de', { intro: { one: 'x' } })).to.throw(
      TypeError,
      'intro',
    );
  });

  describe('once resumed', () => {
    it('count time again from when the player comes back', async () => {
      const attributes = { ...KEPT, puzzle: CLASSIC };
      await play(await mount('sudoku-board', attributes), { type: 'hint' });
      const game = await mount('sudoku-board', attributes);
      await wait(9000);
      game.focus();
      await game.ready;
      await wait(2000);
      await play(game, { type: 'solve' });
      expect(heard(game, 'game-end')[0].durationMs).to.equal(2000);
    });
  });
});
