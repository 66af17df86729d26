import { expect } from '@open-wc/testing';
import { CLASSIC } from '../support/classic-sudoku.js';
import { eachGame } from './games.js';
import { doubleClick, doubleTap, itWith, quickTaps, tap } from '../support/browser/input.js';
import { control, part } from '../support/browser/sight.js';
import { heard, mount, play, resize } from '../support/browser/stage.js';

const movesOf = (game) => heard(game, 'game-move').map(({ move }) => move);

beforeEach(() => resize(352, 568));

eachGame('under a double tap', ({ tag, short, turns, moves }) => {
  itWith('timedTaps', 'makes no move but the one that was tapped', async () => {
    for (const [i, { controls, move }] of turns.entries()) {
      const game = await mount(tag, short);
      await play(game, moves.slice(0, i));
      for (const name of controls.slice(0, -1)) await tap(control(game, name));
      game.heard.length = 0;
      await doubleTap(control(game, controls.at(-1)), i % 2 ? 110 : 200);
      // A button that stays as it was, such as Roll in a race, rightly counts twice.
      expect(new Set(movesOf(game).map((made) => JSON.stringify(made))).size).to.equal(1);
      expect([movesOf(game)[0], heard(game, 'game-deal'), part(game, 'sheet')]).to.eql([
        move,
        [],
        null,
      ]);
      game.remove();
    }
  });
});

describe('a double tap', () => {
  for (const [ability, how, use] of [
    ['timedTaps', 'by finger', (element) => doubleTap(element, 150)],
    ['doubleClick', 'by mouse', doubleClick],
  ]) {
    itWith(ability, `on an operator does not answer its question, ${how}`, async () => {
      const game = await mount('avoid-primes', { practice: '', dice: '3 5' });
      await play(game, [{ type: 'roll' }]);
      await use(control(game, 'Multiply'));
      expect(movesOf(game)).to.eql([{ type: 'roll' }]);
      expect(control(game, 'Undefined').disabled).to.equal(false);
    });

    itWith(ability, `on “I'm done” leaves the verdict in view, ${how}`, async () => {
      const game = await mount('sum-levels', { numbers: '1 2; 3 4', target: '4', rounds: '2' });
      const picks = [0, 1].map((level) => ({ type: 'pick', level, index: 0 }));
      await play(game, [{ type: 'start' }, ...picks]);
      await use(control(game, "I'm done"));
      expect(movesOf(game).at(-1)).to.eql({ type: 'check' });
    });

    itWith(ability, `on Hint takes one hint, and no more of it, ${how}`, async () => {
      const game = await mount('sudoku-board', { puzzle: CLASSIC });
      await use(control(game, 'Hint'));
      expect(movesOf(game)).to.eql([{ type: 'hint' }]);
      expect(control(game, 'Explain').disabled).to.equal(false);
    });
  }
});

describe('deliberate fast play', () => {
  itWith('timedTaps', 'takes two digits, 110 ms apart', async () => {
    const game = await mount('sudoku-board', { puzzle: CLASSIC });
    await tap(control(game, /row 1, column 3/));
    await quickTaps([control(game, /^1, \d left/), control(game, /^2, \d left/)], 110);
    expect(movesOf(game).map(({ value }) => value)).to.eql([1, 2]);
  });

  itWith('timedTaps', 'takes two turns, or the same turn twice', async () => {
    const game = await mount('snake-game', { stepwise: '' });
    await quickTaps(
      ['down', 'right', 'right'].map((name) => control(game, name)),
      110,
    );
    expect(movesOf(game).map(({ direction }) => direction)).to.eql(['south', 'east', 'east']);
  });

  itWith(
    'timedTaps',
    'takes a button that has just appeared, once there was time to see it',
    async () => {
      const game = await mount('sudoku-board', { puzzle: CLASSIC });
      const hint = control(game, 'Hint');
      let clicks = 0;
      game.addEventListener('click', () => clicks++);
      await doubleTap(hint, 400);
      expect(clicks).to.equal(2);
    },
  );
});
