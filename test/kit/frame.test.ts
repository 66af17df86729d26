import { expect } from '@open-wc/testing';
import { hosted } from '../../src/kit/element/hosted.js';
import { click, itWith, press, swipe } from '../support/browser/input.js';
import { control, find, focused, part, textOf } from '../support/browser/sight.js';
import { heard, mount, play, stage } from '../support/browser/stage.js';

describe('a host’s pass mark', () => {
  /** A win with one wrong answer on the way. */
  async function winWith(passMark) {
    const game = await mount('avoid-primes', {
      practice: '',
      positions: '84 63',
      dice: '1 0, 1 0, 3 5',
    });
    hosted(game).passMark = passMark;
    const turn = (operator, ...answers) => [
      { type: 'roll' },
      ...answers.map((answer) => ({ type: 'operate', operator, answer })),
    ];
    await play(game, [...turn('sum', 2, 1), ...turn('sum', 1), ...turn('multiply', 15)]);
    return game;
  }
  const endingOf = (game) => [textOf(part(game, 'card-title')), !!find(game, '.confetti')];

  it('holds back the celebration below it, and not at it', async () => {
    // Two answers of three are right. As in the gradebook, that is not rounded up to 67.
    const mark = (await winWith(null)).result.score * 100;
    expect(endingOf(await winWith(67))).to.eql(['Finished', false]);
    expect(endingOf(await winWith(mark))).to.eql(['Green wins!', true]);
  });
});

describe('a list in the toolbar', () => {
  it('keeps the focus when it is clicked, and its press from a carousel', async () => {
    let presses = 0;
    stage.addEventListener('pointerdown', () => presses++);
    const game = await mount('snake-game');
    // An open list would take the keys from the tests that follow.
    part(game, 'picker').addEventListener('mousedown', (event) => event.preventDefault());
    await click(part(game, 'picker'));
    expect([focused(game) === part(game, 'picker'), presses]).to.eql([true, 0]);
  });

  it('hands the arrows to the game after the one other choice', async () => {
    const game = await mount('snake-game');
    part(game, 'picker').focus();
    await press('ArrowDown', 'ArrowUp');
    expect(game.state.settings.stepwise).to.equal(true);
    expect(heard(game, 'game-move').map(({ move }) => move.direction)).to.eql(['north']);
  });

  it('lets the arrows step through a longer one', async () => {
    const game = await mount('color-race');
    part(game, 'picker').focus();
    await press('ArrowDown', 'ArrowDown');
    expect(game.state.settings.humans).to.eql([]);
  });
});

describe('a card that is aside', () => {
  it('leaves the keyboard on the way back to it, and does not hide the next', async () => {
    const game = await mount('avoid-primes', { positions: '85 63', dice: '3 5' });
    const win = () => play(game, [{ type: 'roll' }, { type: 'operate', operator: 'multiply' }]);
    await win();
    control(game, 'Put aside').focus();
    await press('Enter');
    expect(focused(game).ariaLabel).to.equal('Bring back: Green wins!');
    game.restart();
    await game.ready;
    await win();
    expect(part(game, 'card').hidden).to.equal(false);
  });
});

describe('in a slide show', () => {
  itWith('touch', 'a swipe that steers the snake does not reach the page', async () => {
    const reached = [];
    for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove'])
      stage.addEventListener(type, () => reached.push(type));
    const game = await mount('snake-game', { stepwise: '' });
    game.focus();
    await swipe(part(game, 'board'), 0, 100);
    expect([heard(game, 'game-move').length, reached]).to.eql([1, []]);
  });
});
