import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import sinon from 'sinon';
import { hosted } from '../../../src/kit/element/hosted.js';
import { centreOf, drive, itWith } from '../../support/browser/input.js';
import {
  control,
  find,
  focused,
  isShown,
  part,
  status,
  textOf,
} from '../../support/browser/sight.js';
import { mount, play, reload, until, wait } from '../../support/browser/stage.js';
import { CLASSIC } from '../../support/classic-sudoku.js';
import { activate, cells, classic, key, matching, note, set, shown, type, use } from './board.js';

const shift = (name) => ['Shift', name];

async function withOptions(names, attributes = {}) {
  const game = await classic(attributes);
  await activate(game, 'Options', ...names, 'Close');
  game.focus();
  return game;
}

/** Presses for as long as the test's clock is moved on. */
async function hold(game, element, ms) {
  const fire = (type) =>
    element.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1 }));
  fire('pointerdown');
  await wait(ms);
  ['pointerup', 'click'].forEach(fire);
  await game.ready;
}

describe('a sudoku solver’s tools', () => {
  it('makes one note with Shift, and leaves the mode alone', async () => {
    const game = await classic();
    await type(game, shift('Digit1'), shift('Digit4'));
    expect(game.state.notes[2]).to.eql([1, 4]);
    await type(game, '4');
    expect(game.state.cells[2]).to.equal(4);
  });

  it('makes one note with a long press, and a digit with a short one', async () => {
    const game = await classic();
    await hold(game, key(game, 4), 600);
    expect([game.state.notes[2], game.state.cells[2]]).to.eql([[4], 0]);
    await hold(game, key(game, 4), 200);
    await wait(600);
    expect([game.state.notes[2], game.state.cells[2]]).to.eql([[], 4]);
  });

  it('notes several cells together, as one step of Undo', async () => {
    const game = await classic();
    await type(game, shift('Digit2'), ...Array(3).fill(shift('ArrowRight')));
    expect([matching(game, '[aria-selected=true]'), status(game)]).to.eql([
      [2, 3, 4, 5],
      'Cells chosen: 4.',
    ]);
    const notes = () => game.state.notes.slice(2, 6).join('|');
    await type(game, '2');
    expect(notes()).to.equal('2|2||2');
    await type(game, '2');
    expect(notes()).to.equal('|||');
    await type(game, ['Control', 'z'], ['Control', 'z']);
    expect(notes()).to.equal('2|||');
    await type(game, ['Control', 'y']);
    expect(notes()).to.equal('2|2||2');
  });

  itWith(
    'scrollByTouch',
    'chooses the cells that a finger drags over, once notes are on',
    async () => {
      const game = await classic();
      await use(game, 'Notes');
      const path = [];
      for (const cell of [64, 46, 28]) path.push(await centreOf(cells(game)[cell]));
      await drive('scrollByTouch', path);
      await until(() => matching(game, '[aria-selected=true]').length === 5);
      await activate(game, /^2, \d left/);
      expect(game.state.notes.flatMap((set, cell) => (set.length ? cell : []))).to.eql([
        28, 37, 46, 64,
      ]);
    },
  );

  it('takes the digit first, then cells', async () => {
    const game = await withOptions(['Digit first, then cells']);
    await use(game, key(game, 4));
    expect([shown(game), key(game, 4).ariaPressed]).to.eql([CLASSIC, 'true']);
    await use(game, 2, 3, 2);
    expect(shown(game).slice(0, 4)).to.equal('5304');
    await hold(game, cells(game)[5], 600);
    expect(game.state.notes[5]).to.eql([4]);
    await use(game, 'Erase');
    await type(game, 'ArrowLeft', 'ArrowLeft', 'Enter');
    expect(game.state.cells[3]).to.equal(0);
  });

  it('keeps notes up to date, in every new game too, without starting the clock', async () => {
    const game = await withOptions(['Keep notes up to date']);
    expect([cells(game)[2].ariaLabel, hosted(game).match.moveCount]).to.eql([
      'empty, Notes 1, 2, 4, row 1, column 3',
      0,
    ]);
    await type(game, '2', '4', 'ArrowRight', '6', 'Delete');
    const { notes } = game.state;
    expect([notes[3], game.play({ type: 'fill-notes' })]).to.eql([[2, 6], false]);
    await activate(game, 'Reset', 'Reset');
    expect(cells(game)[2].ariaLabel).to.include('Notes 1, 2, 4');
  });

  it('colours cells, givens too, and says so', async () => {
    const game = await withOptions(['Colour cells']);
    await use(game, 'Colour cells', 0, 'Colour 3');
    await type(game, 'ArrowRight', '1', '7');
    expect([game.state.colors.slice(0, 3), shown(game)]).to.eql([[3, 1, 0], CLASSIC]);
    expect(cells(game)[0].ariaLabel).to.match(/, Colour 3$/);
    const [third, first, none] = cells(game).map(
      (cell) => getComputedStyle(cell, '::before').backgroundImage,
    );
    expect([third === first, none]).to.eql([false, 'none']);
    await type(game, '1');
    expect(game.state.colors[1]).to.equal(0);
  });

  it('hides the timer, which still counts, and remembers every option with storage-key', async () => {
    const options = ['Hide the timer', 'Colour cells'];
    const before = await withOptions(options, { 'storage-key': 'tools' });
    await play(before, [set(2, 4)]);
    await wait(5000);
    const game = await reload(before);
    expect(isShown(part(game, 'timer'))).to.equal(false);
    await activate(game, 'Options');
    expect([...options, 'Keep notes up to date'].map((name) => control(game, name).checked)).to.eql(
      [true, true, false],
    );
    await activate(game, 'Hide the timer');
    expect(part(game, 'timer').textContent).to.equal('0:05');
  });

  it('leaves the player’s own eliminations when notes are kept up to date', async () => {
    const game = await classic();
    await play(game, [{ type: 'fill-notes' }, note(2, 1)]);
    await activate(game, 'Options', 'Keep notes up to date', 'Close');
    await play(game, [set(78, 1)]);
    await use(game, 78, 'Erase');
    expect(game.state.notes[2]).to.eql([2, 4]);
  });

  it('makes a note with Alt, since AZERTY needs Shift for a digit', async () => {
    const game = await classic();
    await type(game, ['Alt', 'Digit4']);
    expect([game.state.notes[2], game.state.cells[2]]).to.eql([[4], 0]);
  });

  it('adds and drops a cell with Ctrl-click', async () => {
    const game = await classic();
    await sendKeys({ down: 'Control' });
    await use(game, 3, 40, 3);
    await sendKeys({ up: 'Control' });
    expect(game.selected).to.eql([2, 40]);
  });

  itWith('scrollByTouch', 'chooses nothing under a finger that scrolls the page', async () => {
    const game = await classic();
    const [x, y] = await centreOf(cells(game)[67]);
    await drive(
      'scrollByTouch',
      [0, 8, 40, 90, 160].map((up) => [x, y - up]),
    );
    await until(() => scrollY > 0);
    expect(game.selected).to.eql([2]);
  });

  it('closes Options with Escape, from a checkbox too', async () => {
    const game = await classic();
    await activate(game, 'Options');
    control(game, 'Hide the timer').focus();
    await type(game, 'Escape');
    expect(part(game, 'sheet')).to.be.null;
  });
});

describe('sending a sudoku', () => {
  async function paste(text) {
    const game = await mount('sudoku-board', { size: '4' });
    await activate(game, 'Options', 'Paste a puzzle');
    find(game, 'textarea').value = text;
    await activate(game, 'Start');
    return game;
  }

  for (const attributes of [
    { puzzle: CLASSIC },
    { variant: 'killer', size: '6' },
    { variant: 'jigsaw', size: '6' },
    { variant: 'diagonal', size: '6' },
    { size: '12' },
  ]) {
    it(`keeps a slip out of the givens: ${Object.values(attributes)}`, async () => {
      const writeText = sinon.stub(navigator.clipboard, 'writeText').resolves();
      const game = await mount('sudoku-board', { seed: 'copy', ...attributes });
      const { solution } = hosted(game).match.position;
      const [first, second] = game.state.cells.flatMap((digit, cell) => (digit ? [] : cell));
      await play(game, [set(first, solution[first] === 1 ? 2 : 1), note(second, 3)]);
      const { givens, cages, regions, cells, notes } = game.state;

      for (const [name, work] of [
        ['Copy the puzzle', { cells: givens }],
        ['Copy it with my work', { cells, notes }],
      ]) {
        await activate(game, 'Options', name);
        const friend = await paste(writeText.lastCall.firstArg);
        const lookOf = (state) => Object.keys(work).map((name) => state?.[name]);
        await until(() => `${lookOf(friend.state)}` === `${lookOf(work)}`, name);
        const got = friend.state;
        expect([got.givens, got.cages, got.regions]).to.eql([givens, cages, regions]);
      }
    });
  }

  it('says what is wrong with a paste, and leaves the game as it was', async () => {
    const game = await paste(`55${CLASSIC.slice(2)}`);
    await until(() => /two 5s in row 1/.test(textOf(find(game, '[role=alert]'))));
    expect([game.error, game.state.settings.size]).to.eql([null, 4]);
  });

  it('selects the text where the page refuses the clipboard', async () => {
    sinon.stub(navigator.clipboard, 'writeText').rejects();
    const game = await classic();
    await activate(game, 'Options', 'Copy the puzzle');
    expect([focused(game).value, focused(game).selectionEnd]).to.eql([CLASSIC, 81]);
  });
});

describe('typing in a sudoku', () => {
  async function typing(attributes = {}) {
    const game = await mount('sudoku-board', { size: '4', seed: 'typing', ...attributes });
    await play(game, [{ type: 'fill-notes' }]);
    await use(game, 'Options', 'Type in a puzzle');
    return game;
  }

  it('checks it as it is entered, and plays it once it has one solution', async () => {
    const game = await typing({ 'storage-key': 'typed' });
    await type(game, '1', '1');
    expect(status(game)).to.equal('Digits: 2. The puzzle has two 1s in row 1.');
    expect(matching(game, '[aria-invalid=true]')).to.eql([0, 1]);
    await type(game, 'ArrowLeft', '2');
    expect(status(game)).to.equal('Digits: 2. The puzzle has more than one solution.');
    expect(() => control(game, 'Start')).to.throw();
    await type(game, '0', '4', '3', 'Space', ...'1221034320');
    expect(status(game)).to.equal('Digits: 12. The puzzle has one solution.');
    await activate(game, 'Start', 'New game');
    expect(shown(game)).to.equal('1204301221034320');
    expect(shown(await reload(game))).to.equal('1204301221034320');
  });

  it('takes a dot as a blank, goes back with Backspace, and outlasts a reload', async () => {
    const game = await typing({ 'storage-key': 'draft' });
    await type(game, '1', '.', '3', '2', 'Backspace', '4');
    const again = await reload(game);
    expect([shown(game), shown(again)]).to.eql(Array(2).fill('1034'.padEnd(16, '0')));
  });

  it('leaves the game as it was on Cancel', async () => {
    const game = await typing();
    const { state } = game;
    await type(game, '1', '2');
    await activate(game, 'Cancel');
    expect([game.state, matching(game, '.given').length]).to.eql([state, 10]);
  });

  it('goes back to the author’s kind of puzzle afterwards, after a reload too', async () => {
    const before = await mount('sudoku-board', { variant: 'killer', 'storage-key': 'kind' });
    await activate(before, 'Options', 'Type in a puzzle');
    for (const digit of CLASSIC) (+digit ? key(before, digit) : control(before, 'Erase')).click();
    await before.ready;
    await activate(before, 'Start');
    const game = await reload(before);
    expect([shown(game), find(game, '.cages')]).to.eql([CLASSIC, null]);
    await activate(game, 'New game');
    expect(game.state.settings.variant).to.equal('killer');
  });

  it('is not offered where the author has set the puzzle', async () => {
    const game = await classic();
    await activate(game, 'Options');
    expect(() => control(game, 'Type in a puzzle')).to.throw();
  });
});
