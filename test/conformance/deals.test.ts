import { expect } from '@open-wc/testing';
import { createMatch } from '../../src/engine.js';
import { eachGame } from './games.js';
import { clock, mount, play, reload } from '../support/browser/stage.js';

/** What chance dealt, as seen by playing a little. */
function dealt(game, shuffle) {
  const states = shuffle.map((move) => game.play(move) && { ...game.state, settings: null });
  return JSON.stringify(states);
}

eachGame('seeds', ({ tag, shuffle, settings, aids }) => {
  /** Three deals, since two of a small game may well be alike. */
  async function deals(attributes, between = (_game) => {}) {
    const game = await mount(tag, attributes);
    const found = [];
    while (found.push(dealt(game, shuffle)) < 3) {
      between(game);
      game.newGame();
      await game.ready;
    }
    game.remove();
    return found;
  }

  it('deals by the seed and the deal’s number alone', async () => {
    const first = await deals({ seed: 'Class 4b' });
    expect(first[0]).to.equal(dealt(createMatch(tag, { seed: 'Class 4b' }), shuffle));
    const cosmetic = Object.fromEntries(aids.map((name) => [name, settings[name][1][0]]));
    clock.setSystemTime(new Date(2031, 5, 1));
    const other = { seed: 'Class 4b', lang: 'fa', theme: 'dark', ...cosmetic };
    expect(await deals(other, (game) => game.restart())).to.eql(first);
  });

  it('keeps the seed’s case', async () => {
    expect(await deals({ seed: 'Class 4b' })).not.to.eql(await deals({ seed: 'class 4b' }));
  });

  it('deals at random with no seed', async () => {
    const runs = [await deals({}), await deals({}), await deals({})];
    expect(new Set(runs.map(String)).size).to.be.above(1);
  });

  it('changes the daily deal at local midnight, and not before', async () => {
    const dailyAt = (...time) => (clock.setSystemTime(new Date(...time)), deals({ seed: 'daily' }));
    const morning = await dailyAt(2030, 2, 14, 0, 0);
    expect(await dailyAt(2030, 2, 14, 23, 59)).to.eql(morning);
    expect(await dailyAt(2030, 2, 15, 0, 0)).not.to.eql(morning);
  });
});

eachGame(
  'marks',
  ({ tag, short, marks }) => {
    const WASHES = {
      'restart()': (game) => game.restart(),
      'a newGame() that deals the same': (game) => game.newGame(),
      'a change of seed and back': async (game) => {
        // With storage the spoilt game itself would come back.
        game.removeAttribute('storage-key');
        for (const seed of ['other', 'marks']) {
          game.setAttribute('seed', seed);
          await game.ready;
        }
      },
      'a reload and restart()': async (game) => {
        const again = await reload(game);
        again.restart();
        return again;
      },
      'newGame() and a reload': (game) => (game.newGame(), reload(game)),
    };

    for (const { name, attributes = short, spoil, finish } of marks) {
      it(`gives full marks without ${name}`, async () => {
        const game = await mount(tag, attributes);
        await play(game, finish);
        expect(game.result.score).to.equal(1);
      });

      for (const [way, wash] of Object.entries(WASHES)) {
        it(`remembers ${name} through ${way}`, async () => {
          let game = await mount(tag, { ...attributes, seed: 'marks', 'storage-key': 'marks' });
          await play(game, spoil);
          game = (await wash(game)) ?? game;
          await game.ready;
          await play(game, finish);
          expect(game.result.score).to.be.below(1);
        });
      }
    }
  },
  ({ marks }) => marks.length,
);
