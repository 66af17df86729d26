import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { generate, rate } from '../../../src/games/sudoku-board/rules.js';
import { TECHNIQUE_PUZZLES } from '../../../stories/sudoku-techniques.js';
import { CLASSIC, CLASSIC_SOLUTION } from '../../support/classic-sudoku.js';
import { useFakeClock } from '../../support/clock.js';
import {
  buttonNamed,
  click,
  find,
  findAll,
  heard,
  mount,
  play,
  press,
  status,
  textOf,
} from '../../support/game.js';

const cells = (game) => findAll(game, 'table td');
const shown = (game) =>
  cells(game)
    .map((cell) => textOf(cell) || 0)
    .join('');
const matching = (game, selector) =>
  cells(game).flatMap((cell, i) => (cell.matches(selector) ? [i] : []));
const timer = (game) => textOf(find(game, '[part=timer]'));
const key = (game, digit) => findAll(game, '[part=keypad] button')[digit - 1];

/** The classic puzzle, with the keyboard on its first blank: row 1, column 3. */
async function classic(attributes = {}) {
  const game = await mount('sudoku-board', { puzzle: CLASSIC, ...attributes });
  game.focus();
  return game;
}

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
      await press(game, '4');
      expect([shown(game)[2], status(game)]).to.eql(['4', '4 in row 1, column 3.']);
      await press(game, eraser);
      expect(shown(game)).to.equal(CLASSIC);
    }
  });

  it('refuses other keys and givens with a message', async () => {
    const game = await classic();
    await press(game, 'x');
    expect(status(game)).to.equal('Only the digits 1 to 9 can go here.');
    await press(game, 'ArrowLeft', '7');
    expect([status(game), shown(game)]).to.eql(['A given digit cannot be changed.', CLASSIC]);
  });

  for (const [check, clashing, wrong] of [
    ['conflicts', [0, 2], []],
    ['mistakes', [2], [2]],
    ['none', [], []],
  ]) {
    it(`marks what check="${check}" asks for`, async () => {
      const game = await classic({ check });
      await press(game, '5');
      expect(matching(game, '[aria-invalid=true]')).to.eql(clashing);
      await press(game, '1');
      expect(matching(game, '[aria-invalid=true]')).to.eql(wrong);
    });
  }

  it('lights the selected cell’s row, column, box and equal digits', async () => {
    const game = await classic();
    await click(game, cells(game)[0]);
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
      ...[...CLASSIC_SOLUTION].flatMap((digit, cell) =>
        digit === '4' && cell > 2 && !+CLASSIC[cell] ? [{ type: 'set', cell, value: 4 }] : [],
      ),
    );
    expect(key(game, 4).ariaLabel).to.equal('4, 1 left');
    await click(game, key(game, 4));
    expect([shown(game)[2], key(game, 4).ariaLabel, find(game, 'input')]).to.eql([
      '4',
      '4, 0 left',
      null,
    ]);
    await press(game, 'ArrowRight');
    expect(matching(game, ':focus')).to.eql([3]);
  });

  it('takes notes, and undoes and redoes with the usual keys', async () => {
    const game = await classic();
    await press(game, 'Space', '1', '4');
    expect(cells(game)[2].ariaLabel).to.equal('empty, Notes 1, 4, row 1, column 3');
    await sendKeys({ down: 'Control' });
    await press(game, 'z', 'z', 'y');
    await sendKeys({ up: 'Control' });
    expect(textOf(cells(game)[2])).to.equal('1');
  });

  it('gives a hint in stages: where, why, and then the digit', async () => {
    const game = await classic();
    await click(game, 'Hint');
    const { cell, value } = game.state.hint;
    expect(status(game)).to.match(/^Look at box \d\.$/);
    await click(game, 'Explain');
    expect(status(game)).to.match(
      new RegExp(`^Hidden single\\. In box \\d, ${value} fits only in row`),
    );
    expect(game.state.cells[cell]).to.equal(0);
    await click(game, 'Do it for me');
    expect([shown(game)[cell], game.state.hintsTaken]).to.eql([CLASSIC_SOLUTION[cell], 1]);
    expect(heard(game, 'hint-show').map(({ technique }) => technique)).to.eql(['hidden-single']);
  });

  it('hints at a wrong entry, and erases it', async () => {
    const game = await classic();
    await press(game, '1');
    for (const [name, words] of [
      ['Hint', 'There is a mistake in box 1.'],
      ['Explain', 'The 1 in row 1, column 3 is wrong.'],
      ['Do it for me', 'Erased row 1, column 3.'],
    ]) {
      await click(game, name);
      expect(status(game)).to.equal(words);
    }
  });

  it('words every step of an expert puzzle’s hints in every language', async () => {
    for (const lang of ['en', 'fa', 'fr']) {
      const game = await mount('sudoku-board', { difficulty: 'expert', seed: lang, lang });
      while (!game.result) {
        find(game, '.actions .primary').click();
        await game.ready;
        expect(status(game)).not.to.match(/[{}]|undefined|NaN/);
      }
      expect(game.result.score).to.equal(0);
    }
  });

  it('draws a chain from A to B, with its false digits hollow, and reads it out', async () => {
    const game = await mount('sudoku-board', { puzzle: TECHNIQUE_PUZZLES.chain });
    for (const name of ['Hint', 'Explain']) await click(game, name);
    const { claims } = game.state.hint.steps[0];
    const [[first], [last]] = [claims[0], claims.at(-1)];
    expect(status(game)).to.include(`Chain. If A is not ${first.value},`);
    expect(status(game)).to.include(`so B is ${last.value}.`);
    expect(findAll(game, 'i.hollow')).to.have.length(claims.length / 2);
    findAll(game, '.chain text').forEach((letter, i) => {
      const { x, width } = letter.getBoundingClientRect();
      const { left, right } = cells(game)[[first, last][i].cell].getBoundingClientRect();
      expect(x + width / 2).to.be.within(left, right);
    });
    expect(textOf(find(game, '[part=status]'))).to.include(`From A to B: No ${first.value} in row`);
  });

  it('warns that Solve costs the score, and says so if the puzzle is then done by hand', async () => {
    const game = await classic();
    await click(game, 'Solve');
    expect(textOf(find(game, '[part=sheet]'))).to.include('this puzzle scores 0');
    for (const name of ['Solve', 'Reset']) await click(game, name);
    [...CLASSIC_SOLUTION].forEach((digit, cell) => game.play({ type: 'set', cell, value: +digit }));
    await game.ready;
    expect(textOf(find(game, '[part=card]'))).to.include(
      'The solution was shown earlier. Score: 0%',
    );
  });

  it('saves the whole game when the limit is null', async () => {
    const game = await classic();
    await press(game, '4');
    expect(game.save(null)).to.equal(game.save());
  });

  it('counts down the author’s hints, and has no Solve then', async () => {
    const game = await classic({ hints: '1' });
    for (const name of ['Hint (1)', 'Explain', 'Do it for me']) await click(game, name);
    expect([buttonNamed(game, 'Hint (0)').disabled, buttonNamed(game, 'Solve')]).to.eql([
      true,
      undefined,
    ]);
  });

  for (const [name, outcome] of [
    ['Solve', CLASSIC_SOLUTION],
    ['Reset', CLASSIC],
    ['New game', CLASSIC],
  ]) {
    it(`asks before ${name} discards work`, async () => {
      const game = await classic();
      await press(game, '1');
      await click(game, name);
      await click(game, 'Keep playing');
      expect(shown(game)[2]).to.equal('1');
      await click(game, name);
      await click(game, name);
      expect(shown(game)).to.equal(outcome);
    });
  }

  it('deals the difficulty that the player picks', async () => {
    const game = await mount('sudoku-board', { seed: 'pick' });
    find(game, '[part=picker]').focus();
    await press(game, 'h');
    expect(rate(game.state.givens).difficulty).to.equal('hard');
  });

  it('goes through the author’s list, and remembers each puzzle’s hints', async () => {
    const second = generate({ size: 4, seed: 1 }).join('');
    const game = await classic({ puzzle: `${CLASSIC}\n${second}` });
    await play(game, { type: 'hint' });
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
    const tick = useFakeClock();

    it('runs from the first move, pauses with the grid hidden, and stops at the end', async () => {
      const game = await classic();
      await tick(game, 9000);
      await press(game, '4');
      await tick(game, 65_000);
      expect(timer(game)).to.equal('1:05');
      await click(game, 'Pause');
      await tick(game, 9000);
      expect(cells(game)[0].firstElementChild.checkVisibility({ visibilityProperty: true })).to.be
        .false;
      await click(game, 'Resume');
      await tick(game, 1000);
      await play(game, { type: 'solve' });
      await tick(game, 9000);
      expect([timer(game), heard(game, 'game-end')[0].durationMs]).to.eql(['1:06', 66_000]);
    });
  });
});
