import { expect } from '@open-wc/testing';
import { eachGame } from './games.js';
import { faultsOfFit, landmarks, shifts } from '../support/browser/measure.js';
import { create, mount, stage } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const FRAME_HEIGHT = 666;
/** A phone's and a laptop's frame in a course, and the narrowest page, which may be any height. */
const WIDTHS = [352, 714, 320];

const heightOf = (game) => Math.round(game.getBoundingClientRect().height);

eachGame('layout', ({ tag }) => {
  for (const tour of toursOf(tag)) {
    it(`fits 352 × 666, 714 × 666 and a 320 px page, and nothing shifts, in: ${tour.name}`, async () => {
      const game = await mount(tag, tour.attributes);
      const last = {};
      const faults = new Map();
      for await (const when of take(game, tour)) {
        // The tour knows the controls by their English names, so English comes last.
        for (const lang of ['fa', 'fr', 'en']) {
          game.lang = lang;
          await null;
          await game.ready;
          for (const width of WIDTHS) {
            stage.style.width = `${width}px`;
            const view = `${lang} ${width}`;
            const found = faultsOfFit(game);
            if (width > 320) {
              if (heightOf(game) > FRAME_HEIGHT) found.push(`it is ${heightOf(game)} px high`);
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
    stage.style.cssText = 'width: 380px; zoom: 2';
    const [tour] = toursOf(tag);
    const game = await mount(tag, tour.attributes);
    expect(heightOf(game) * (game.currentCSSZoom ? 1 : 2)).to.be.above(FRAME_HEIGHT);
    for await (const when of take(game, tour)) expect(faultsOfFit(game), when).to.eql([]);
  });
});
