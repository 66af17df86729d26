import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { drive, itWith, press, underMedia } from '../support/browser/input.js';
import { endMotion, findAll, focused } from '../support/browser/sight.js';
import { frames, mount, play, until, wait } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const FORCED = { 'forced-colors': 'active' };
const STILL = { 'prefers-reduced-motion': 'reduce' };

const FORM = [
  'content',
  'clipPath',
  'borderRadius',
  'borderTopStyle',
  'borderTopWidth',
  'fontWeight',
  'fontStyle',
  'textDecorationLine',
];

/** How something looks, leaving out every colour. */
const formOf = (element) =>
  [null, '::before', '::after'].flatMap((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return FORM.map((property) => style[property]);
  }) + element.localName;

/** The relative luminance of an element's own fill, as WCAG defines it. */
function lightnessOf(element) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  for (pen.fillStyle of ['white', getComputedStyle(element).backgroundColor])
    pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) =>
    value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Any two must differ in form, or in lightness by 3 to 1, which needs no colour vision either. */
function expectApart(game, signals) {
  signals.forEach((first, i) => {
    for (const second of signals.slice(i + 1)) {
      const pair = [locate(game, first), locate(game, second)];
      const [darker, lighter] = pair
        .map((piece) => lightnessOf(piece) + 0.05)
        .sort((a, b) => a - b);
      const isApart = formOf(pair[0]) !== formOf(pair[1]) || lighter / darker >= 3;
      expect(isApart, `${first} differs from ${second}`).to.equal(true);
    }
  });
}

function locate(game, signal) {
  const [selector, index = 0] = [signal].flat();
  return findAll(game, selector)[index];
}

/** Whether a change shows on screen, in and just round an element. */
async function shows(game, element, change) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const clip = { x: x + scrollX - 6, y: y + scrollY - 6, width: width + 12, height: height + 12 };
  endMotion(game);
  const before = await drive('photograph', clip);
  change();
  return before !== (await drive('photograph', clip));
}

eachGame('display', ({ tag, short, moves, signals }) => {
  it('tells its pieces apart by more than colour', async () => {
    for (const { moves, apart } of signals) {
      const game = await mount(tag, short);
      await play(game, moves);
      endMotion(game);
      expectApart(game, apart);
    }
  });

  itWith(
    'emulateMedia',
    'shows its pieces and the focus in forced colours',
    underMedia(FORCED, async () => {
      for (const { moves, apart } of signals) {
        const game = await mount(tag, short);
        await play(game, moves);
        endMotion(game);
        expectApart(game, apart);
        for (const signal of apart) {
          const piece = locate(game, signal);
          expect(await shows(game, piece, () => (piece.style.opacity = 0)), `${signal}`).to.equal(
            true,
          );
          piece.style.opacity = '';
        }
        await press('Shift');
        game.focus();
        expect(await shows(game, focused(game), () => game.blur()), 'the focus').to.equal(true);
        game.remove();
      }
    }),
  );

  it('has motion that ends by itself', async () => {
    const game = await mount(tag, short);
    await play(game, moves);
    const ends = game.shadowRoot
      .getAnimations()
      .map(({ effect }) => effect.getComputedTiming().endTime);
    expect(Math.max(...ends)).to.be.within(1, 5000);
  });

  itWith(
    'emulateMedia',
    'has no motion under reduced motion',
    underMedia(STILL, async () => {
      for (const tour of toursOf(tag)) {
        const game = await mount(tag, tour.attributes);
        for await (const when of take(game, tour))
          expect(game.shadowRoot.getAnimations().length, `${tour.name}, ${when}`).to.equal(0);
        game.remove();
      }
    }),
  );
});

describe('<snake-game autostart>', () => {
  it('starts once it is on screen, without taking the focus', async () => {
    const game = await mount('snake-game', { autostart: '', style: 'margin-top: 2000px' });
    await frames();
    expect(game.running).to.equal(false);
    game.scrollIntoView();
    await until(() => game.running);
    expect(focused(game)).to.equal(null);
  });

  itWith(
    'emulateMedia',
    'waits under reduced motion, and then moves a whole cell at a time',
    underMedia(STILL, async () => {
      const game = await mount('snake-game', { autostart: '' });
      await frames();
      expect(game.running).to.equal(false);
      game.start();
      const drawn = new Set();
      for (let i = 0; i < 10; i++) {
        await wait(19);
        drawn.add(locate(game, '[part~=snake]').getAttribute('d'));
      }
      expect(drawn.size).to.equal(2);
    }),
  );
});
