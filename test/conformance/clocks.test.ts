import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { eachGame } from './games.js';
import { click, drive, itWith, press } from '../support/browser/input.js';
import { control } from '../support/browser/sight.js';
import {
  clock,
  frames,
  heard,
  mount,
  play,
  pretendHidden,
  until,
  wait,
} from '../support/browser/stage.js';

const HOUR = 3_600_000;

const movesOf = (game) => heard(game, 'game-move').length;

async function hideTab(isHidden) {
  await drive('hideTab', isHidden);
  await until(() => document.hidden === isHidden && (isHidden || document.hasFocus()));
}

eachGame('time played', ({ tag, short, moves }) => {
  it('leaves out the time in a hidden tab', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    for (const [isHidden, ms] of [
      [false, 1000],
      [true, HOUR],
      [false, 2000],
    ]) {
      pretendHidden(isHidden);
      await wait(ms);
    }
    await play(game, moves.slice(1));
    expect(heard(game, 'game-end')[0].durationMs).to.equal(3000);
  });
});

eachGame(
  'moving by itself',
  ({ tag, automatic: { attributes, begin } }) => {
    async function going() {
      const game = await mount(tag, { ...attributes, seed: 'clock' });
      begin(game);
      await game.ready;
      game.heard.length = 0;
      return game;
    }

    const waitsWhile = (hide) => async () => {
      const game = await going();
      await hide(true);
      await wait(HOUR);
      await hide(false);
      await wait(20);
      expect(movesOf(game)).to.equal(0);
      game.start?.();
      await wait(1500);
      expect(movesOf(game)).to.be.within(1, 16);
    };

    it('waits while the page is hidden, and catches nothing up', waitsWhile(pretendHidden));

    itWith('hideTab', 'waits behind another tab, and catches nothing up', waitsWhile(hideTab));

    it('makes one move, not many, after the page has stalled', async () => {
      const game = await going();
      clock.jump(HOUR);
      await wait(20);
      expect(movesOf(game)).to.equal(1);
    });

    it('keeps the same pace at 60 and 144 Hz', async () => {
      const timesAt = async (rate) => {
        sinon
          .stub(window, 'requestAnimationFrame')
          .callsFake((draw) => setTimeout(() => draw(performance.now()), 1000 / rate));
        sinon.stub(window, 'cancelAnimationFrame').callsFake(clearTimeout);
        const game = await going();
        const [start, times] = [Date.now(), []];
        game.addEventListener('game-move', () => times.push(Date.now() - start));
        await wait(2950);
        game.remove();
        for (const stub of [requestAnimationFrame, cancelAnimationFrame]) stub.restore();
        return times;
      };
      const at60 = await timesAt(60);
      expect(at60.length).to.be.above(1);
      expect(await timesAt(144)).to.eql(at60);
    });

    it('is not held up by a page that keeps changing its theme', async () => {
      const game = await going();
      for (let i = 0; i < 40; i++) {
        game.theme = i % 2 ? 'dark' : 'light';
        await wait(50);
      }
      expect(movesOf(game)).to.be.above(0);
    });
  },
  ({ automatic }) => automatic,
);

describe('<snake-game> pauses, and stays paused,', () => {
  for (const [when, lookAway, comeBack] of [
    [
      'the focus leaves by a click',
      () => click(document.getElementById('before')),
      (game) => game.focus(),
    ],
    [
      'the focus leaves by Tab',
      (game) => (control(game, 'left').focus(), press('Tab')),
      (game) => game.focus(),
    ],
    [
      'the window loses the focus',
      () => dispatchEvent(new Event('blur')),
      () => dispatchEvent(new Event('focus')),
    ],
    ['it leaves the screen', () => scrollTo(0, 2000), () => scrollTo(0, 0)],
    ['it is hidden', (game) => (game.hidden = true), (game) => (game.hidden = false)],
  ]) {
    it(`when ${when}`, async () => {
      const game = await mount('snake-game');
      await click(control(game, 'Start'));
      await wait(250);
      await frames();
      expect([game.running, movesOf(game)]).to.eql([true, 2]);
      await lookAway(game);
      await until(() => !game.running);
      comeBack(game);
      await frames();
      await wait(HOUR);
      expect([game.running, movesOf(game)]).to.eql([false, 2]);
    });
  }
});
