import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { gameIn, markup, openPage, script } from '../support/browser/guest-page.js';
import { click, itWith } from '../support/browser/input.js';
import { LANGS, speak } from '../support/browser/languages.js';
import { faultsOfFit, landmarks, shifts } from '../support/browser/measure.js';
import { control, controls, endMotion, find, nameOf, part } from '../support/browser/sight.js';
import { create, FONT, mount, play, resize, stage, until } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const COURSE_HEIGHT = 666;
/** A phone's and a laptop's frame in a course. Nothing may shift in these. */
const COURSE_FRAMES = [
  [352, COURSE_HEIGHT],
  [714, COURSE_HEIGHT],
];
/** The smallest phone, upright and on its side. */
const PHONES = [
  [320, 568],
  [667, 331],
];

const heightOf = (element) => Math.round(element.getBoundingClientRect().height);
/** What a game puts under its board and controls need not fit the window. */
const fittedHeightOf = (game) => heightOf(game) - heightOf(find(game, '.below'));

eachGame('layout', ({ tag, short, moves }) => {
  for (const tour of toursOf(tag)) {
    it(`fits a phone either way up and a course, in every language, in: ${tour.name}`, async () => {
      const game = await mount(tag, tour.attributes);
      const last = {};
      const faults = new Map();
      let stops = 0;
      for await (const when of take(game, tour)) {
        // Late in a long tour the other languages take turns, or this would take minutes.
        for (const lang of ++stops > 4 ? new Set([LANGS[stops % LANGS.length], 'en']) : LANGS) {
          await speak(game, lang);
          for (const [width, height] of [...COURSE_FRAMES, ...PHONES]) {
            resize(width, height);
            const view = `${lang} ${width} × ${height}`;
            const found = faultsOfFit(game);
            if (fittedHeightOf(game) > height) found.push(`it is ${heightOf(game)} px high`);
            if (height === COURSE_HEIGHT) {
              const places = landmarks(game);
              found.push(...shifts(last[view] ?? places, places));
              last[view] = places;
            }
            // The first of each kind of fault is enough to find it.
            for (const fault of found) {
              const kind = view + fault.replace(/“.*”|\d+/g, '');
              if (!faults.has(kind)) faults.set(kind, `${view}, ${when}: ${fault}`);
            }
          }
        }
      }
      if (faults.size) expect.fail([...faults.values()].sort().join('\n'));
    });
  }

  it('follows the height of a real window, and gives a phone a board worth playing on', async () => {
    const page = await openPage(script(tag) + markup(tag, {}));
    page.document.body.style.cssText = `margin: 0; font: ${FONT}`;
    const game = await gameIn(page, tag);
    for (const [width, height] of [...PHONES, [844, 340], [1366, 657]]) {
      Object.assign(page.frameElement.style, { width: `${width}px`, height: `${height}px` });
      await until(() => page.innerHeight === height);
      expect(heightOf(game), `${width} × ${height}`).to.be.at.most(height);
      expect(part(game, 'board').offsetWidth, `${width} × ${height}`).to.be.at.least(240);
      expect(faultsOfFit(game)).to.eql([]);
    }
  });

  it('has the same natural height in a 150 px frame as in a tall one, and that fits a course', async () => {
    const page = await openPage(script(tag) + markup(tag, {}));
    page.document.body.style.cssText = 'margin: 0; overflow: hidden';
    const game = await gameIn(page, tag);
    for (const [width] of COURSE_FRAMES) {
      const heightIn = async (height, limit) => {
        Object.assign(page.frameElement.style, { width: `${width}px`, height: `${height}px` });
        await until(() => page.innerHeight === height && page.innerWidth === width);
        game.style.setProperty('--game-max-height', limit);
        return heightOf(game);
      };
      expect(await heightIn(150, '9999px'))
        .to.equal(await heightIn(2000, ''))
        .and.to.be.within(400, COURSE_HEIGHT);
    }
  });

  it('fits the window in a page with very large type', async () => {
    resize(960, 700);
    stage.style.fontSize = '42px';
    const game = await mount(tag);
    expect([heightOf(game) <= 700, faultsOfFit(game)]).to.eql([true, []]);
  });

  it('has a status no taller than its sentences on a desktop', async () => {
    const status = part(await mount(tag, short), 'status');
    const text = new Range();
    text.selectNodeContents(status.firstElementChild);
    expect(heightOf(status) - heightOf(text)).to.be.below(30);
  });

  // Of the three browsers, only the one with this ability has a full screen under test.
  itWith('emulateMedia', 'grows to fill the screen, and comes back', async () => {
    resize(352, 568);
    const game = await mount(tag, short);
    const before = part(game, 'board').offsetWidth;
    await click(control(game, 'Full screen'));
    await until(() => control(game, 'Full screen').ariaPressed === 'true');
    expect([heightOf(part(game, 'frame')), document.fullscreenElement]).to.eql([innerHeight, game]);
    expect(part(game, 'board').offsetWidth).to.be.above(before);
    await click(control(game, 'Full screen'));
    await until(() => control(game, 'Full screen').ariaPressed === 'false');
    expect(part(game, 'board').offsetWidth).to.equal(before);
  });

  it('offers no full screen in a frame that is not allowed it', async () => {
    const page = await openPage(script(tag) + markup(tag, short), { allow: "fullscreen 'none'" });
    const names = controls(await gameIn(page, tag)).map(nameOf);
    expect(names.includes('Full screen')).to.equal(page.document.fullscreenEnabled);
  });

  it('lets every card be put aside, and brought back', async () => {
    for (const tour of toursOf(tag)) {
      const game = await mount(tag, tour.attributes);
      for await (const when of take(game, tour)) {
        const card = part(game, 'card');
        if (!card || part(game, 'sheet')) continue;
        for (const [name, isShown] of [
          ['Put aside', false],
          [/^Bring back/, true],
        ]) {
          control(game, name).click();
          await game.ready;
          expect(card.offsetHeight > 0, `${tour.name}, ${when}`).to.equal(isShown);
        }
      }
      game.remove();
    }
  });

  it('keeps a tall ending within itself on the smallest phone', async () => {
    const game = await mount(tag, { ...short, share: '' });
    game.innerHTML = '<p slot="end" style="height: 600px">The page’s own</p>';
    await play(game, moves);
    endMotion(game);
    for (const size of PHONES) {
      resize(...size);
      expect(faultsOfFit(game)).to.eql([]);
    }
  });

  it('fits a column’s date on the smallest phone', async () => {
    const game = await mount(tag, { since: '2030-01-01' });
    expect(part(game, 'dateline')).not.to.equal(null);
    for (const size of PHONES) {
      resize(...size);
      expect(faultsOfFit(game)).to.eql([]);
    }
  });

  it('does not shift the page when its first deal arrives', async () => {
    const game = stage.appendChild(create(tag));
    await game.updateComplete;
    const height = heightOf(game);
    await game.ready;
    expect(heightOf(game)).to.equal(height);
  });

  it('fits a long error message in a 320 px page', async () => {
    stage.style.width = '320px';
    expect(faultsOfFit(await mount(tag, { seed: 'W'.repeat(65) }))).to.eql([]);
  });

  it('loses nothing at 200% zoom', async () => {
    resize(380, COURSE_HEIGHT);
    stage.style.zoom = 2;
    const [tour] = toursOf(tag);
    const game = await mount(tag, tour.attributes);
    expect(heightOf(game) * (game.currentCSSZoom ? 1 : 2)).to.be.above(COURSE_HEIGHT);
    for await (const when of take(game, tour)) expect(faultsOfFit(game), when).to.eql([]);
  });
});
