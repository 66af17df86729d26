import { expect } from '@open-wc/testing';
import { generate, rate } from '../../../src/games/sudoku-board/rules.js';
import { find, findAll, isShown, status, textNodes, textOf } from '../../support/browser/sight.js';
import { heard, mount, play, wait } from '../../support/browser/stage.js';
import { CLASSIC, CLASSIC_SOLUTION } from '../../support/classic-sudoku.js';
import { activate, cells, classic, key, matching, note, set, shown, type, use } from './board.js';

const timer = (game) => textOf(find(game, '[part=timer]'));

describe('<sudoku-board>', () => {
  it('shows a puzzle given as text, or as rows with null for blanks', async () => {
    const game = await mount('sudoku-board', { size: '4' });
    game.puzzle = CLASSIC.match(/.{9}/g).map((row) => [...row].map((digit) => +digit || null));
    await game.ready;
    expect([shown(game), game.puzzle, game.state.settings.size]).to.eql([CLASSIC, CLASSIC, 9]);
  });

  it('takes digits, and erases with 0, Delete and Backspace', async () => {
    const game = await classic();
    for (const eraser of ['0', 'Delete', 'Backspace']) {
      await type(game, '4');
      expect([shown(game)[2], status(game)]).to.eql(['4', '4 in row 1, column 3.']);
      await type(game, eraser);
      expect(shown(game)).to.equal(CLASSIC);
    }
  });

  it('refuses other keys and givens with a message', async () => {
    const game = await classic();
    await type(game, 'x');
    expect(status(game)).to.equal('Only the digits 1 to 9 can go here.');
    await type(game, 'ArrowLeft', '7');
    expect([status(game), shown(game)]).to.eql(['A given digit cannot be changed.', CLASSIC]);
  });

  for (const [check, clashing, wrong] of [
    ['conflicts', [0, 2], []],
    ['mistakes', [2], [2]],
    ['none', [], []],
  ]) {
    it(`marks what check="${check}" asks for`, async () => {
      const game = await classic({ check });
      await type(game, '5');
      expect(matching(game, '[aria-invalid=true]')).to.eql(clashing);
      await type(game, '1');
      expect(matching(game, '[aria-invalid=true]')).to.eql(wrong);
    });
  }

  it('lights the selected cell’s row, column, box and equal digits', async () => {
    const game = await classic();
    await use(game, 0);
    const plain = getComputedStyle(cells(game)[80]).backgroundColor;
    const lit = cells(game).flatMap((cell, i) =>
      getComputedStyle(cell).backgroundColor === plain ? [] : [i],
    );
    expect(lit).to.have.length(23).and.include.members([8, 72, 20, 14, 71]);
  });

  it('is played with the keypad, which shows the digits used up, and the arrows still move', async () => {
    const game = await classic();
    await play(
      game,
      [...CLASSIC_SOLUTION].flatMap((digit, cell) =>
        digit === '4' && cell > 2 && !+CLASSIC[cell] ? [{ type: 'set', cell, value: 4 }] : [],
      ),
    );
    expect(key(game, 4).ariaLabel).to.equal('4, 1 left');
    await use(game, key(game, 4));
    expect([shown(game)[2], key(game, 4).ariaLabel, find(game, 'input')]).to.eql([
      '4',
      '4, 0 left',
      null,
    ]);
    await type(game, 'ArrowRight');
    expect(matching(game, ':focus')).to.eql([3]);
  });

  it('takes notes, and undoes and redoes with the usual keys', async () => {
    const game = await classic();
    await type(game, 'Space', '1', '4');
    expect(cells(game)[2].ariaLabel).to.equal('empty, Notes 1, 4, row 1, column 3');
    await type(game, ...['z', 'z', 'y'].map((letter) => ['Control', letter]));
    expect(textOf(cells(game)[2])).to.equal('1');
  });

  it('warns that Solve costs the score, and says so if the puzzle is then done by hand', async () => {
    const game = await classic();
    await activate(game, 'Solve');
    expect(textOf(find(game, '[part~=sheet]'))).to.match(/only puzzle.*even if you solve it later/);
    await activate(game, 'Solve', 'Reset', 'Reset');
    [...CLASSIC_SOLUTION].forEach((digit, cell) => game.play({ type: 'set', cell, value: +digit }));
    await game.ready;
    expect(textOf(find(game, '[part~=card]'))).to.match(/shown earlier\. ?Score: 0%/);
  });

  it('says only that this puzzle scores 0 where there is another', async () => {
    for (const puzzle of ['', `${CLASSIC}\n0234301221434320`]) {
      const game = await classic({ puzzle });
      await activate(game, 'Solve');
      expect(textOf(find(game, '[part~=sheet]'))).to.include('this puzzle scores 0');
    }
  });

  it('asks before Reset takes away a result', async () => {
    const game = await classic({ puzzle: '0234341221434321' });
    await type(game, '1');
    await activate(game, 'Reset', 'Keep playing');
    expect(game.result.success).to.equal(true);
    await activate(game, 'Reset', 'Reset');
    expect(game.result).to.equal(null);
  });

  it('gives back the notes that a clashing digit took, once it is deleted', async () => {
    const game = await classic();
    await use(game, 'Fill notes');
    const { notes } = game.state;
    await type(game, '6');
    expect(game.state.notes[3]).to.eql([2]);
    await type(game, 'Delete');
    expect(game.state.notes).to.eql(notes);
    expect(heard(game, 'game-move').at(-1).move).to.eql(set(2, 0));
  });

  it('draws each note in its own place, and hides the drawing from a screen reader', async () => {
    const game = await classic();
    await play(
      game,
      [1, 3, 5, 8].map((digit) => note(2, digit)),
    );
    const { x, y, width } = cells(game)[2].getBoundingClientRect();
    const [text] = textNodes(game).filter((node) => cells(game)[2].contains(node));
    const range = new Range();
    const places = [...text.data.matchAll(/\d/g)].map(({ index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      const box = range.getBoundingClientRect();
      const middle = [box.x + box.width / 2 - x, box.y + box.height / 2 - y];
      return middle.map((offset) => Math.round((offset / width) * 6));
    });
    expect(places.join(' ')).to.equal('1,1 5,1 3,3 3,5');
    expect(findAll(game, 'td > :not([aria-hidden=true])')).to.eql([]);
  });

  it('saves the whole game when the limit is null', async () => {
    const game = await classic();
    await type(game, '4');
    expect(game.save(null)).to.equal(game.save());
  });

  for (const [name, outcome] of [
    ['Solve', CLASSIC_SOLUTION],
    ['Reset', CLASSIC],
    ['New game', CLASSIC],
  ]) {
    it(`asks before ${name} discards work`, async () => {
      const game = await classic();
      await type(game, '1');
      await activate(game, name);
      await activate(game, 'Keep playing');
      expect(shown(game)[2]).to.equal('1');
      await activate(game, name);
      await activate(game, name);
      expect(shown(game)).to.equal(outcome);
    });
  }

  it('deals the difficulty that the player picks', async () => {
    const game = await mount('sudoku-board', { seed: 'pick' });
    find(game, '[part~=picker]').focus();
    await type(game, 'h');
    expect(rate(game.state.givens).difficulty).to.equal('hard');
  });

  it('goes through the author’s list, and remembers each puzzle’s hints', async () => {
    const second = generate({ size: 4, seed: 1 }).join('');
    const game = await classic({ puzzle: `${CLASSIC}\n${second}` });
    await play(game, [{ type: 'hint' }]);
    game.load(game.save());
    const visits = [1, 2].map(
      () => (game.newGame(), [game.state.givens.join(''), game.state.hintsTaken]),
    );
    expect(visits).to.eql([
      [second, 0],
      [CLASSIC, 1],
    ]);
  });

  describe('its timer', () => {
    const tick = (game, ms) => wait(ms).then(() => game.ready);

    it('runs from the first move, pauses with the grid hidden, and stops at the end', async () => {
      const game = await classic();
      await tick(game, 9000);
      await type(game, '4');
      await tick(game, 65_000);
      expect(timer(game)).to.equal('1:05');
      await activate(game, 'Pause');
      await tick(game, 9000);
      expect(cells(game)[0].firstElementChild.checkVisibility({ visibilityProperty: true })).to.be
        .false;
      await activate(game, 'Resume');
      await tick(game, 1000);
      await play(game, [{ type: 'solve' }]);
      await tick(game, 9000);
      expect([timer(game), heard(game, 'game-end')[0].durationMs]).to.eql(['1:06', 66_000]);
    });

    it('keeps its time through Reset, and begins again with New game', async () => {
      const game = await classic();
      await type(game, '4');
      await tick(game, 30_000);
      await activate(game, 'Reset', 'Reset');
      expect([timer(game), shown(game)]).to.eql(['0:30', CLASSIC]);
      const other = await classic({ puzzle: '', size: '4' });
      await play(other, [{ type: 'fill-notes' }]);
      await tick(other, 30_000);
      await activate(other, 'New game', 'New game');
      expect(timer(other)).to.equal('0:00');
    });
  });
});

describe('a sudoku printed in mid-game', () => {
  it('shows the givens in black, and nothing that the player wrote', async () => {
    const game = await classic({ theme: 'dark' });
    await play(game, [{ type: 'fill-notes' }, set(2, 5), { type: 'hint' }]);
    // No driver can print, so the rules for print are switched on in a copy of the styles.
    const { shadowRoot } = game;
    shadowRoot.adoptedStyleSheets = shadowRoot.adoptedStyleSheets.map(({ cssRules }) => {
      const rules = [...cssRules].map(({ cssText }) => cssText).join('');
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules.replaceAll('@media print', '@media all'));
      return sheet;
    });
    const printed = cells(game).map((cell) => (isShown(cell.firstElementChild) ? textOf(cell) : 0));
    expect([printed.join(''), isShown(find(game, '[part=keypad]'))]).to.eql([CLASSIC, false]);
    const looks = cells(game)
      .filter((cell) => cell.matches('.given'))
      .map(
        (cell) => `${getComputedStyle(cell).color} on ${getComputedStyle(cell).backgroundColor}`,
      );
    expect([...new Set(looks)]).to.eql(['rgb(0, 0, 0) on rgba(0, 0, 0, 0)']);
  });
});
