import { expect } from '@open-wc/testing';
import { CLASSIC } from '../support/classic-sudoku.js';
import { eachGame } from './games.js';
import { press, pressOnLayout, tabTo } from '../support/browser/input.js';
import {
  control,
  controls,
  endMotion,
  find,
  findAll,
  focused,
  isUsable,
  nameOf,
} from '../support/browser/sight.js';
import { frames, heard, mount, play, resize, stage, wait } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const SCROLLING_KEYS = ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'PageDown', 'End', ' '];

const pageButton = (id) => document.getElementById(id);

/** The key events that reach the page's own shortcuts. */
function pageKeys() {
  const events = [];
  for (const type of ['keydown', 'keypress', 'keyup'])
    stage.parentElement.addEventListener(type, (event) => events.push(event));
  return events;
}

function expectVisibleFocus(game, when) {
  const element = focused(game);
  expect(!!element && isUsable(element), `focus is kept ${when}`).to.equal(true);
  const { outlineStyle, outlineWidth } = getComputedStyle(element);
  const hasRing = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2;
  expect(hasRing, `${nameOf(element)} has a focus ring ${when}`).to.equal(true);
}

/** Whether any of an element can be seen, and is not under a card. */
function isInSight(game, element) {
  endMotion(game);
  const { x, y, width, height } = element.getBoundingClientRect();
  return [0.1, 0.5, 0.9].some((share) =>
    element.contains(game.shadowRoot.elementFromPoint(x + width * share, y + height * share)),
  );
}

eachGame('by keyboard', ({ tag, short, turns, moves, picker }) => {
  it('takes no focus on load or on a deal, and does not scroll the page', async () => {
    pageButton('before').focus();
    stage.style.marginTop = '2000px';
    const game = await mount(tag, { autostart: '' });
    game.newGame();
    await game.ready;
    await frames();
    expect([document.activeElement.id, scrollY]).to.eql(['before', 0]);
  });

  it('can be finished, and begun again, with the focus always in sight', async () => {
    const game = await mount(tag, short);
    pageButton('before').focus();
    await tabTo(game, turns[0].controls[0]);
    for (const { keys, move } of turns) {
      await press(...keys);
      expect(heard(game, 'game-move').at(-1)?.move).to.eql(move);
      expectVisibleFocus(game, `after ${JSON.stringify(move)}`);
    }
    expect(game.result.success).to.equal(true);
    await tabTo(game, 'New game');
    await press('Enter');
    expect(game.result).to.equal(null);
    expectVisibleFocus(game, 'in the new game');
  });

  for (const [when, count] of [
    ['at the start', 0],
    ['in play', 1],
    ['at the end', Infinity],
  ]) {
    it(`lets Tab reach every control and leave again ${when}`, async () => {
      const game = await mount(tag, short);
      stage.style.width = '352px';
      await play(game, moves.slice(0, count));
      const stops = [];
      pageButton('before').focus();
      for (await press('Tab'); focused(game) && stops.length < 40; await press('Tab')) {
        stops.push(focused(game));
        expectVisibleFocus(game, when);
        await frames(1);
        expect(isInSight(game, focused(game)), `${nameOf(focused(game))} is in sight`).to.equal(
          true,
        );
      }
      expect(document.activeElement.id).to.equal('after');
      const missed = controls(game).filter(
        (e) => isUsable(e) && e.role !== 'gridcell' && !stops.includes(e),
      );
      expect(missed.map(nameOf)).to.eql([]);
    });
  }

  for (const tour of toursOf(tag)) {
    it(`never loses the focus in: ${tour.name}`, async () => {
      const game = await mount(tag, tour.attributes);
      // A keyboard is on a control when it uses it.
      game.shadowRoot.addEventListener('click', ({ target }) => target.focus(), true);
      game.focus();
      for await (const when of take(game, tour))
        expect(!!focused(game) && isUsable(focused(game)), when).to.equal(true);
    });
  }

  it('keeps the focus through an error and its correction', async () => {
    const game = await mount(tag, short);
    game.focus();
    for (const theme of ['sepia', 'dark']) {
      game.theme = theme;
      await game.ready;
      expect(document.activeElement === game, theme).to.equal(true);
    }
  });

  it('opens the rules, closes them with Escape and gives the focus back', async () => {
    const game = await mount(tag, short);
    pageButton('before').focus();
    await tabTo(game, 'How to play');
    await press('Enter');
    expect(find(game, '[role=dialog]').contains(focused(game))).to.equal(true);
    await press('1', 'd', '+', 'Escape');
    expect([find(game, '[role=dialog]'), heard(game, 'game-move')]).to.eql([null, []]);
    expect(nameOf(focused(game))).to.equal('How to play');
  });

  it('never leads an arrow from one button to another that discards the game', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 2));
    for (const button of findAll(game, 'button').filter(isUsable)) {
      button.focus();
      await press('ArrowLeft');
      const reached = focused(game);
      expect(
        reached === button || reached.matches('.next') || reached.role === 'gridcell',
        `from ${nameOf(button)}`,
      ).to.equal(true);
      if (reached !== button) expect(nameOf(reached)).not.to.match(/New game|Replay|Reset|Solve/);
    }
  });

  it('gives the keys to the game after New game, so that the next does not deal again', async () => {
    const game = await mount(tag, short);
    control(game, 'New game').focus();
    await press('Enter');
    await game.ready;
    expect(focused(game).matches('.next')).to.equal(true);
  });

  if (picker) {
    it('gives the keys back to the game after a choice from its list', async () => {
      const game = await mount(tag);
      const list = control(game, picker.label);
      list.focus();
      list.selectedIndex = list.length - 1;
      list.dispatchEvent(new Event('change'));
      await game.ready;
      expect([game.state.settings[picker.name], focused(game).matches('.next')]).to.eql([
        picker.value,
        true,
      ]);
    });
  }

  it('scrolls to the focus in a window that is too short for it', async () => {
    resize(352, 666);
    stage.style.marginTop = `${innerHeight - 100}px`;
    const game = await mount(tag, short);
    game.focus({ preventScroll: true });
    for (const { keys } of turns) {
      scrollTo(0, 0);
      await press(...keys);
      await wait(20);
      const { top, bottom } = focused(game).getBoundingClientRect();
      expect([top >= 0, bottom <= innerHeight + 1], nameOf(focused(game))).to.eql([true, true]);
    }
  });

  it('ignores keys while the focus is elsewhere', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    const record = game.save();
    const events = pageKeys();
    pageButton('before').focus();
    const keys = turns
      .flatMap(({ keys }) => keys)
      .filter((key) => !/^(Tab|Page|End|ArrowDown)/.test(key));
    await press(...keys);
    expect(game.save()).to.equal(record);
    const free = events.filter(
      ({ type, defaultPrevented }) => type === 'keydown' && !defaultPrevented,
    );
    expect(free.map(({ key }) => key)).to.eql(keys);
  });

  it('keeps its keys from scrolling the page and from the page’s shortcuts', async () => {
    const game = await mount(tag, short);
    const events = pageKeys();
    game.focus({ preventScroll: true });
    await press(...turns[0].keys, ...SCROLLING_KEYS, 'j', '?');
    await frames();
    expect([scrollY, events.map(({ key }) => key)]).to.eql([0, []]);
  });

  it('passes on Tab, and combinations that it does not use', async () => {
    const game = await mount(tag, short);
    const record = game.save();
    for (const keys of [
      ['Tab'],
      ['Shift', 'Tab'],
      ['Control', 'm'],
      ['Alt', 'w'],
      ['Meta', 'd'],
      ['Control', '.'],
    ]) {
      game.focus();
      const events = pageKeys();
      await press(keys);
      const last = events.findLast(({ type }) => type === 'keydown');
      expect(last?.code, keys.join('+')).to.match(/^(Tab|Key|Period)/);
      expect(last.defaultPrevented, keys.join('+')).to.equal(false);
    }
    expect(game.save()).to.equal(record);
  });
});

describe('<sudoku-board> as an ARIA grid', () => {
  it('is one Tab stop, moved by arrows, Home, End and the page keys', async () => {
    const game = await mount('sudoku-board', { puzzle: CLASSIC });
    const cells = findAll(game, '[role=grid] tr > [role=gridcell]');
    game.focus();
    for (const [keys, index] of [
      ['Home', 0],
      ['ArrowLeft', 0],
      ['ArrowUp', 0],
      ['ArrowDown', 9],
      ['ArrowRight', 10],
      ['End', 17],
      ['ArrowRight', 17],
      ['PageDown', 80],
      ['PageUp', 8],
      [['Control', 'End'], 80],
      [['Control', 'Home'], 0],
    ]) {
      await press(keys);
      const where = (is) => cells.flatMap((cell, i) => (is(cell) ? [i] : []));
      expect(
        where((cell) => cell === focused(game)),
        `${keys}`,
      ).to.eql([index]);
      expect(where((cell) => cell.tabIndex === 0)).to.eql([index]);
      expect(where((cell) => cell.ariaSelected === 'true')).to.eql([index]);
    }
    expect(cells.map(({ ariaReadOnly }) => ariaReadOnly === 'true')).to.eql(
      game.state.givens.map(Boolean),
    );
  });
});

describe('other keyboards', () => {
  it('takes Persian, Arabic-Indic and AZERTY digits in a sudoku', async () => {
    const game = await mount('sudoku-board', { puzzle: CLASSIC });
    game.focus();
    for (const [key, code, digit] of [
      ['۴', 'Digit4', 4],
      ['٧', 'Numpad7', 7],
      ['é', 'Digit2', 2],
      ['(', 'Digit5', 5],
      ['à', 'Digit0', 0],
    ]) {
      await pressOnLayout(game, key, code);
      expect(game.state.cells[2], key).to.equal(digit);
    }
  });

  it('steers the snake by the place of W, A, S and D, whatever they type', async () => {
    const game = await mount('snake-game', { stepwise: '' });
    game.focus();
    for (const [key, code] of [
      ['z', 'KeyW'],
      ['q', 'KeyA'],
      ['w', 'KeyZ'],
      ['س', 'KeyS'],
      ['ی', 'KeyD'],
    ])
      await pressOnLayout(game, key, code);
    expect(heard(game, 'game-move').map(({ move }) => move.direction)).to.eql([
      'north',
      'west',
      'south',
      'east',
    ]);
  });

  it('takes an answer in Persian or Arabic-Indic digits in Avoid Primes', async () => {
    for (const answer of ['۱۵', '١٥']) {
      const game = await mount('avoid-primes', { practice: '', positions: '85 63', dice: '3 5' });
      game.focus();
      await press('Enter', '*');
      control(game, /^What is/).value = answer;
      await press('Enter');
      expect(game.result?.score).to.equal(1);
    }
  });

  it('takes × and ÷, which a Persian keyboard has, as operators', async () => {
    const game = await mount('avoid-primes');
    game.focus();
    for (const [key, code, operator] of [
      ['×', 'Digit6', 'multiply'],
      ['÷', 'Backquote', 'divide'],
    ]) {
      await press('Enter');
      await pressOnLayout(game, key, code);
      expect(heard(game, 'game-move').at(-1).move.operator).to.equal(operator);
    }
  });
});
