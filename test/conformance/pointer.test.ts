import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { click, itWith, swipe, tap } from '../support/browser/input.js';
import { control, part } from '../support/browser/sight.js';
import { frames, heard, mount, play, stage, until, wait } from '../support/browser/stage.js';

eachGame('by mouse and touch', ({ tag, short, turns, moves }) => {
  const finishWith = (use, width) => async () => {
    stage.style.width = width;
    const game = await mount(tag, short);
    for (const name of turns.flatMap(({ controls }) => controls)) await use(control(game, name));
    expect(heard(game, 'game-move').map(({ move }) => move)).to.eql(moves);
    expect(game.result.success).to.equal(true);
    await use(control(game, 'New game'));
    expect(game.result).to.equal(null);
  };

  it('can be finished, and begun again, by mouse alone', finishWith(click, '714px'));

  itWith('touch', 'can be finished, and begun again, by touch alone', finishWith(tap, '352px'));

  itWith('scrollByTouch', 'lets a finger scroll past its board, and makes no move', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    await swipe(part(game, 'board'), 0, -120, 'scrollByTouch');
    await until(() => scrollY > 50);
    expect(heard(game, 'game-move')).to.have.length(1);
  });

  it('leaves touch-action on its board open to scrolling', async () => {
    const game = await mount(tag);
    const board = part(game, 'board');
    for (const element of [part(game, 'frame'), board, ...board.querySelectorAll('*')])
      expect(getComputedStyle(element).touchAction).to.match(/auto|manipulation|pan-y/);
  });
});

describe('<snake-game> in real time', () => {
  const TO_THE_APPLE = { snake: '2,2', apple: '3,3', goal: '1' };

  itWith('touch', 'can be won with a swipe, which does not scroll the page', async () => {
    const game = await mount('snake-game', TO_THE_APPLE);
    await tap(control(game, 'Start'));
    scrollTo(0, 20);
    await swipe(part(game, 'board'), 0, 100);
    await frames();
    expect(scrollY).to.equal(20);
    await wait(200);
    expect(game.result?.success).to.equal(true);
  });

  itWith('touch', 'can be won with the pad, each tap counting once', async () => {
    const game = await mount('snake-game', TO_THE_APPLE);
    await tap(control(game, 'Start'));
    await tap(control(game, 'down'));
    expect(game.state.moves).to.eql(['east', 'south']);
    await wait(200);
    expect(game.result?.success).to.equal(true);
  });

  it('runs on when its pad is clicked, and stops when Pause is', async () => {
    const game = await mount('snake-game');
    for (const name of ['Start', 'down']) await click(control(game, name));
    expect([game.running, game.state.moves]).to.eql([true, ['east', 'south']]);
    await click(control(game, 'Pause'));
    expect(game.running).to.equal(false);
  });

  itWith('scrollByTouch', 'lets a finger scroll past until it is started', async () => {
    const game = await mount('snake-game');
    await swipe(part(game, 'board'), 0, -120, 'scrollByTouch');
    await until(() => scrollY > 50);
    expect([game.running, heard(game, 'game-move')]).to.eql([false, []]);
  });
});
