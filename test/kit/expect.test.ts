// A server's check that a record is of the game that it set.
import { expect } from '@open-wc/testing';
import { createMatch, loadMatch } from '../../src/engine.js';
import { CATALOG, TAGS } from '../../src/games/catalog.js';
import { beginMatch } from '../../src/kit/kernel/deal.js';
import { openMatch } from '../../src/kit/kernel/match.js';
import { playToEnd } from '../../src/testing/index.js';
import { mount, play } from '../support/browser/stage.js';

const SET = { size: '4', seed: 'week-3' };
const checking = (record, attributes, deal?) => () =>
  loadMatch(record, { expect: attributes, deal });

async function finished(attributes, before = async (_game) => {}) {
  const game = await mount('sudoku-board', attributes);
  await before(game);
  await playToEnd(game);
  return game.save();
}

describe('loadMatch with `expect`', () => {
  for (const tag of TAGS) {
    it(`accepts every preset and edition of <${tag}>, and no other seed`, () => {
      for (const { attributes } of [...CATALOG[tag].presets, ...CATALOG[tag].editions]) {
        if (attributes.date || attributes.since) continue;
        const set = { ...attributes, seed: 'a' };
        const record = createMatch(tag, set).save();
        expect(checking(record, set), JSON.stringify(set)).not.to.throw();
        // A seed promises nothing of adaptive rounds.
        if (!('adaptive' in set))
          expect(checking(record, { ...set, seed: 'b' })).to.throw('seed="b"');
      }
    });
  }

  it('gives the deal, the time and the moves', async () => {
    const match = loadMatch(await finished(SET), {
      expect: { ...SET, seed: ' week-3 ', check: 'none' },
    });
    expect([match.deal, match.durationMs, match.result.score]).to.eql([{ number: 0 }, 0, 1]);
    const again = createMatch('sudoku-board', SET);
    for (const move of match.moves) expect(again.play(move)).to.equal(true);
    expect(again.result).to.eql(match.result);
  });

  it('names a setting that differs, even one that was left at its default', async () => {
    const record = await finished({ ...SET, difficulty: 'medium' });
    expect(checking(record, SET)).to.throw('it has difficulty="medium", not difficulty="easy"');
  });

  it('refuses the next deal, unless that is asked for', async () => {
    const record = await finished(SET, async (game) => game.newGame());
    expect(checking(record, SET)).to.throw('it is deal 1, not deal 0');
    expect(checking(record, SET, 1)).not.to.throw();
    expect(checking(record, SET, 'any')).not.to.throw();
  });

  it('checks a daily’s date, even one that is tomorrow on the server', async () => {
    const record = await finished({ size: '4', seed: 'daily' });
    expect(checking(record, { size: '4', date: '2030-03-14' })).not.to.throw();
    expect(checking(record, { size: '4', date: '2030-03-15' })).to.throw(
      'not the game of 2030-03-15, but of 2030-03-14',
    );
  });

  it('refuses a game that begins near its end, whether or not it admits to that', async () => {
    const { game } = CATALOG['sudoku-board'];
    const whole = openMatch(game, await finished(SET));
    expect(checking(whole.save(1), SET)).to.throw(/lost its first \d+ moves/);
    const { before, move } = [...whole.turns()].at(-1);
    const forged = beginMatch(game, whole.settings, before, whole.saved);
    forged.play(move);
    expect(checking(forged.save(), SET)).to.throw('does not begin from the position that is dealt');
  });

  it('accepts a game that was begun again, with the hint that it had taken', async () => {
    const record = await finished(SET, async (game) => {
      await play(game, [{ type: 'hint' }]);
      game.restart();
    });
    expect(loadMatch(record, { expect: SET }).result.hintsTaken).to.equal(1);
  });
});
